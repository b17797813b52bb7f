<!-- What the main window has on every screen: its menu, undo keys, notices and questions. -->
<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import type { MenuRequest } from '#api/events';
import { onAppEvent } from '@/app/bridge';
import { copyReport } from '@/app/faults';
import { notifyRefusal } from '@/app/notices';
import { openQuestion } from '@/app/questions';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { useBell } from '@/hall/bell';
import { undoOrRedo, useUndoKeys } from '@/history/undo';
import { saveCopy } from '@/settings/copies';
import { useKeptFocus } from './kept-focus';
import { useKeptScroll } from './kept-scroll';
import NoticeBar from './NoticeBar.vue';

const QuestionDialog = defineAsyncComponent(() => import('./QuestionDialog.vue'));

const app = useAppStore();
const router = useRouter();

function obey(request: MenuRequest): Promise<unknown> {
  switch (request.kind) {
    case 'go':
      return router.push(request.route);
    case 'undo':
    case 'redo':
      return undoOrRedo(request.kind);
    case 'open':
      return send('club.open');
    case 'open-recent':
      return send('club.openRecent', { index: request.index });
    case 'close':
      return send('club.close');
    case 'save-copy':
      return saveCopy();
    case 'copy-report':
      return copyReport();
  }
}

useUndoKeys();
useBell();
useKeptFocus();
useKeptScroll();
onAppEvent('menu', ({ request }) => void obey(request));
onAppEvent('trouble', ({ refusal }) => notifyRefusal(refusal));
watchEffect(() => (document.title = app.club ? `${app.club.name} – Circolo` : 'Circolo'));
</script>

<template>
  <NoticeBar />
  <QuestionDialog v-if="openQuestion" :question="openQuestion" @answer="openQuestion.answer" />
</template>
