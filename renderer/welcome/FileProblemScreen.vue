<script setup lang="ts">
import { computed } from 'vue';
import type { FileProblem } from '#club/session';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { explain, t } from '@/app/words';
import BackupList from '@/settings/BackupList.vue';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import NoteBox from '@/ui/NoteBox.vue';

const { problem } = defineProps<{ problem: FileProblem }>();
const { data: backups } = liveQuery('backups.list');
const isWaiting = computed(() => problem.refusal.code === 'file.busy');
const title = computed(() => {
  if (isWaiting.value) return t('welcome.problem.waiting');
  return t(problem.wasOpen ? 'welcome.problem.closed' : 'welcome.problem.title');
});
</script>

<template>
  <AppPage :title :subtitle="problem.path" narrow>
    <NoteBox v-if="isWaiting" role="status">{{ t('club.waiting.other-program') }}</NoteBox>
    <NoteBox v-else tone="cups">
      <p role="alert">{{ explain(problem.refusal) }} {{ t('welcome.problem.untouched') }}</p>
    </NoteBox>
    <div class="row">
      <AppButton @click="send('club.dismissProblem')">{{ t('app.back') }}</AppButton>
      <AppButton
        :variant="backups?.length || isWaiting ? 'plain' : 'primary'"
        @click="send('club.open')"
      >
        {{ t('welcome.problem.openAnother') }}
      </AppButton>
    </div>
    <section v-if="backups?.length && !isWaiting" class="paper stack">
      <h2>{{ t('welcome.problem.useBackup') }}</h2>
      <p>{{ t('welcome.problem.useBackupHint') }}</p>
      <BackupList :backups :file="problem.path" offer-latest />
    </section>
  </AppPage>
</template>
