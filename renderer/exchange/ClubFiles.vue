<!-- The club's files in and out, for the settings. -->
<script setup lang="ts">
import { FileUp, FolderDown, Merge } from '@lucide/vue';
import { ref, shallowRef } from 'vue';
import type { OutputOf } from '#api/commands';
import { onAppEvent } from '@/app/bridge';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import { useBusy } from '@/ui/clicks';

const { isBusy, whileBusy } = useBusy();
const progress = ref<number>();
const exported = shallowRef<OutputOf<'exchange.exportClub'>>(null);

onAppEvent('progress', ({ task, done, of }) => task === 'export' && (progress.value = done / of));

async function exportClub(): Promise<void> {
  const outcome = await send('exchange.exportClub', { localCsv: true });
  exported.value = outcome.ok ? outcome.value : null;
  progress.value = undefined;
}
</script>

<template>
  <section class="paper stack">
    <h2>{{ t('exchange.club.title') }}</h2>
    <p class="muted">{{ t('exchange.club.about') }}</p>
    <div class="row">
      <AppButton :icon="FileUp" to="/import/results">
        {{ t('exchange.import.title.results') }}
      </AppButton>
      <AppButton :icon="Merge" to="/merge">{{ t('merging.title') }}</AppButton>
      <AppButton :icon="FolderDown" @click="whileBusy(exportClub)">{{
        t('exchange.club.export')
      }}</AppButton>
      <progress
        v-if="isBusy && progress"
        :value="progress"
        :aria-label="t('exchange.club.export')"
      />
    </div>

    <AppDialog v-if="exported" :title="t('exchange.club.exported')" wide @close="exported = null">
      <p>{{ t('exchange.club.done', { files: exported.files, folder: exported.folder }) }}</p>
      <p>
        {{ t(exported.caveats.length > 0 ? 'exchange.club.caveats' : 'exchange.club.exact') }}
      </p>
      <ul v-if="exported.caveats.length > 0">
        <li v-for="(caveat, index) in exported.caveats" :key="index">{{ caveat }}</li>
      </ul>
      <template #buttons>
        <AppButton @click="send('exchange.revealClub')">
          {{ t('exchange.club.reveal') }}
        </AppButton>
        <AppButton variant="primary" @click="exported = null">{{ t('app.close') }}</AppButton>
      </template>
    </AppDialog>
  </section>
</template>

<style scoped>
ul {
  padding-left: var(--space-5);
  list-style: disc;
}
</style>
