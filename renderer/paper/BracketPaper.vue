<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import { bracketPieces, roundsOnPage } from './bracket-pieces';
import BracketPiece from './BracketPiece.vue';

const { tournamentId } = defineProps<{ tournamentId: number }>();
const { data: view } = liveQuery('tournaments.bracket', () => ({ tournamentId }));

const pieces = computed(() => {
  const sections = view.value?.sections ?? [];
  const names = sections
    .flatMap(({ columns }) => columns.flatMap(({ slots }) => slots))
    .flatMap(({ match }) => match?.sides.flatMap(({ name }) => name ?? []) ?? []);
  const rounds = roundsOnPage(names);
  return sections.flatMap(({ columns }) => bracketPieces(columns, rounds));
});
</script>

<template>
  <template v-if="view">
    <section v-for="(piece, index) in pieces" :key="index" class="together">
      <h3 v-if="piece.parts > 1">
        {{ t('paper.part', { part: piece.part, parts: piece.parts }) }}
      </h3>
      <BracketPiece :piece :style="{ maxWidth: `${piece.columns.length * 80}mm` }" />
    </section>
  </template>
</template>

<style scoped>
section {
  --side-height: 10mm;
  --match-gap: 1.5mm;
  margin-bottom: 6mm;
  font-size: 9.5pt;
  line-height: 1.15;
}
</style>
