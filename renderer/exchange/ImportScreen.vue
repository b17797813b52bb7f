<script setup lang="ts">
import { computed } from 'vue';
import { FILE_KINDS, type ImportKind } from '#engine/exchange/vocabulary';
import { notify } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { send } from '@/app/send';
import { explain, say, t } from '@/app/words';
import { seasonRoute } from '@/app/links';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import NoteBox from '@/ui/NoteBox.vue';
import SelectField from '@/ui/SelectField.vue';
import { onFileDrop } from '@/ui/window-events';
import ColumnPreview from './ColumnPreview.vue';
import ImportBar from './ImportBar.vue';
import ImportQuestions from './ImportQuestions.vue';
import NameQuestions from './NameQuestions.vue';
import NewcomerList from './NewcomerList.vue';
import SourceChooser from './SourceChooser.vue';
import { countOf, useImport } from './store';
import UnderstoodPreview from './UnderstoodPreview.vue';

const importing = useImport();
const onward = useOnward();
const isDragging = onFileDrop(([file]) => file && importing.readDropped(file));

const PLACES: Record<ImportKind, string> = {
  members: '/members',
  entries: `/tournament/new?id=${importing.tournamentId}`,
  results: '/archive',
  rankings: '/archive',
  season: '/standings',
  honours: '/standings/honours',
};
const back = PLACES[importing.kind ?? 'results'];
const kindOptions = computed(() =>
  FILE_KINDS.map((value) => ({ value, label: t(`exchange.import.kinds.${value}`) })),
);
const fileKind = computed(
  () => importing.choices.kind ?? FILE_KINDS.find((kind) => kind === importing.preview?.kind),
);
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
  const { kind, count, updatedCount, tournamentIds } = report;
  if (count === 0) notify(t('exchange.log.register', { count: updatedCount }));
  else notify(t(`exchange.import.done.${kind}`, { count: countOf(report) }));
  const [only, ...others] = tournamentIds;
  const isOneTournament = kind !== 'entries' && only && others.length === 0;
  const seasons = kind === 'season' ? await send('seasons.list') : undefined;
  const season = seasons?.ok && seasons.value.find(({ name }) => name === report.name);
  if (season) await onward.replace(seasonRoute(season.id));
  else await onward.replace(isOneTournament ? `/tournament/${only}` : PLACES[kind]);
}
</script>

<template>
  <AppPage :title="t(`exchange.import.title.${importing.kind ?? 'any'}`)" :subtitle :back>
    <template v-if="importing.preview" #actions>
      <SelectField
        v-if="fileKind"
        class="kind"
        :label="t('exchange.import.kind')"
        :options="kindOptions"
        :model-value="fileKind"
        @update:model-value="importing.chooseKind"
      />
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
      <NoteBox v-if="importing.preview.isKindDoubtful" tone="coins">
        {{ t('exchange.import.kindDoubtful') }}
      </NoteBox>
      <ImportQuestions :preview="importing.preview" />
      <NameQuestions :preview="importing.preview" />
      <NoteBox v-if="importing.preview.notices.length > 0">
        <p v-for="(notice, index) in importing.preview.notices" :key="index">{{ say(notice) }}</p>
      </NoteBox>
      <UnderstoodPreview
        v-if="fileKind && fileKind !== 'members'"
        :key="importing.preview.fileName"
        :preview="importing.preview"
      />
      <ColumnPreview :preview="importing.preview" />
      <NewcomerList :preview="importing.preview" />
      <ImportBar :preview="importing.preview" @store="store" />
    </template>
  </AppPage>
</template>

<style scoped>
.kind {
  display: flex;
  flex-direction: row;
  align-items: center;
  gap: var(--space-2);
  white-space: nowrap;
}
</style>
