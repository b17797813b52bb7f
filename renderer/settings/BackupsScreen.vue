<script setup lang="ts">
import { liveQuery } from '@/app/live-query';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import BackupList from './BackupList.vue';
import CheckPanel from './CheckPanel.vue';
import { saveCopy } from './copies';
import SecondCopyPanel from './SecondCopyPanel.vue';

const app = useAppStore();
const { data: backups } = liveQuery('backups.list');
</script>

<template>
  <AppPage :title="t('backups.title')" back="/settings" narrow>
    <template #actions>
      <AppButton @click="saveCopy">
        {{ t('menu.saveCopy') }}
      </AppButton>
    </template>
    <SecondCopyPanel v-if="app.club?.kind !== 'example'" />
    <section v-if="backups" class="paper stack">
      <h2>{{ t('settings.thisComputer') }}</h2>
      <p>{{ t('backups.explanation') }} {{ t('backups.reversible') }}</p>
      <EmptyState v-if="backups.length === 0" :title="t('backups.none')" />
      <BackupList v-else :backups :file="app.club?.path" />
    </section>
    <CheckPanel />
  </AppPage>
</template>
