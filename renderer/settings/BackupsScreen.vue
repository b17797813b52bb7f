<script setup lang="ts">
import { Usb } from '@lucide/vue';
import { saveCopy } from '@/app/club-actions';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import BackupList from './BackupList.vue';

const { data: backups } = liveQuery('backups.list');
</script>

<template>
  <AppPage :title="t('backups.title')" back="/settings" narrow>
    <template #actions>
      <AppButton variant="primary" :icon="Usb" @click="saveCopy">
        {{ t('menu.saveCopy') }}
      </AppButton>
    </template>
    <p>{{ t('backups.explanation') }}</p>
    <EmptyState v-if="backups?.length === 0" :title="t('backups.none')" />
    <section v-else-if="backups" class="paper stack">
      <p>{{ t('backups.reversible') }}</p>
      <BackupList :backups />
    </section>
  </AppPage>
</template>
