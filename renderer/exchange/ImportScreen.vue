<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { notify } from '@/app/notices';
import { explain, say, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import NoteBox from '@/ui/NoteBox.vue';
import { onWindowEvent } from '@/ui/window-events';
import ColumnPreview from './ColumnPreview.vue';
import ImportBar from './ImportBar.vue';
import NameQuestions from './NameQuestions.vue';
import NewcomerList from './NewcomerList.vue';
import SourceChooser from './SourceChooser.vue';
import { useImport } from './store';
import TournamentPreview from './TournamentPreview.vue';

const importing = useImport();
const router = useRouter();
const isDragging = ref(false);

const { kind } = importing;
const back = {
  members: '/members',
  entries: `/tournament/new?id=${importing.tournamentId}`,
  results: '/archive',
}[kind];
const problems = computed(() =>
  importing.refusal ? [importing.refusal] : (importing.preview?.problems ?? []),
);
const subtitle = computed(() => {
  if (!importing.preview) return undefined;
  const { fileName, rowCount: count } = importing.preview;
  return `${fileName || t('exchange.import.pasted')} · ${t('exchange.import.rows', { count })}`;
});

async function store(): Promise<void> {
  const report = await importing.store();
  if (!report) return;
  notify(t(`exchange.import.done.${kind}`, { count: report.count }));
  const [only, ...others] = report.tournamentIds;
  const isOneTournament = kind === 'results' && only && others.length === 0;
  await router.replace(isOneTournament ? `/tournament/${only}` : back);
}

onWindowEvent('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'copy';
  isDragging.value = true;
});
onWindowEvent('dragleave', () => (isDragging.value = false));
onWindowEvent('drop', (event) => {
  isDragging.value = false;
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void importing.readDropped(file);
});
</script>

<template>
  <AppPage :title="t(`exchange.import.title.${kind}`)" :subtitle :back>
    <template v-if="importing.preview" #actions>
      <AppButton :disabled="Boolean(importing.activity)" @click="importing.clear">
        {{ t('exchange.import.another') }}
      </AppButton>
    </template>

    <NoteBox v-if="problems.length > 0" tone="cups" role="alert">
      <p v-for="(problem, index) in problems" :key="index">{{ explain(problem) }}</p>
      <p class="muted">{{ t('exchange.import.nothingStored') }}</p>
    </NoteBox>

    <SourceChooser v-if="!importing.preview" :is-dragging />
    <template v-else>
      <NameQuestions :preview="importing.preview" />
      <ColumnPreview :preview="importing.preview">
        <p v-for="notice in importing.preview.notices" :key="notice.key" class="muted">
          {{ say(notice) }}
        </p>
      </ColumnPreview>
      <TournamentPreview v-if="kind === 'results'" :preview="importing.preview" />
      <NewcomerList :preview="importing.preview" />
      <ImportBar :preview="importing.preview" @store="store" />
    </template>
  </AppPage>
</template>
