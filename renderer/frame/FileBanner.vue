<!-- What is the matter with the open club's file, on whichever screen. -->
<script setup lang="ts">
import { ref } from 'vue';
import type { AppEvent } from '#api/events';
import { onAppEvent } from '@/app/bridge';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';

const app = useAppStore();
const waitingFor = ref<Extract<AppEvent, { type: 'waiting' }>['reason']>(null);
onAppEvent('waiting', ({ reason }) => (waitingFor.value = reason));

async function saveElsewhere(): Promise<void> {
  const saved = await send('club.saveElsewhere');
  if (saved.ok && saved.value) notify(t('club.lost.carriedOn', { file: saved.value }));
}
</script>

<template>
  <NoteBox v-if="waitingFor" class="banner" role="status">
    {{ t(`club.waiting.${waitingFor}`) }}
  </NoteBox>
  <NoteBox v-else-if="app.loss && !app.problem" class="banner" tone="cups" role="alert">
    <strong>{{
      t(app.loss.code === 'file.moved' ? 'club.lost.moved' : 'club.lost.replaced')
    }}</strong>
    {{ t('club.lost.advice') }}
    <template #actions>
      <AppButton @click="send('club.reopen')">{{ t('club.lost.reopen') }}</AppButton>
      <AppButton variant="primary" @click="saveElsewhere">
        {{ t('club.unsaved.saveElsewhere') }}
      </AppButton>
    </template>
  </NoteBox>
</template>

<style scoped>
.banner {
  border-radius: 0;
}
</style>
