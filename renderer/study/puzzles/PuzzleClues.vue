<!-- What an attentive player would remember of the deal. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { PuzzleView } from '#club/study/puzzle';
import { dotted, formats, t } from '@/app/words';
import { useCompany } from '@/play/company';
import TableCard from '@/play/felt/TableCard.vue';

const { puzzle } = defineProps<{
  puzzle: PuzzleView;
  /** They share the column with the answer. */
  compact?: boolean;
}>();
const company = useCompany();

const score = computed(() =>
  puzzle.scene.totals.map((total, side) => `${company.sideName(side)} ${company.score(total)}`),
);
const groups = computed(() =>
  [
    { title: t('study.clues.stillOut'), cards: puzzle.stillOut },
    { title: t('study.clues.drawn'), cards: puzzle.drawn },
  ].filter(({ cards }) => cards.length > 0),
);
</script>

<template>
  <template v-if="company.look.gathersTricks">
    <figure v-for="{ title, cards } in groups" :key="title" :class="{ compact }">
      <figcaption>{{ title }}</figcaption>
      <div class="cards">
        <TableCard v-for="card in company.inOrder(cards)" :key="card" :card />
      </div>
    </figure>
    <p v-for="{ seat, suits } in puzzle.voids" :key="seat" class="small">
      {{
        t('study.clues.void', {
          name: company.seatName(seat),
          suits: formats().list(suits.map(company.suitName)),
        })
      }}
    </p>
  </template>
  <p v-if="puzzle.scene.totals.some(Boolean)" class="small muted">
    {{ t('study.clues.score', { score: dotted(score) }) }}
  </p>
</template>

<style scoped>
figure {
  padding-top: var(--space-2);
  border-top: 1px solid var(--rule);
}

figcaption {
  margin-bottom: var(--space-1);
  font-weight: 600;
}

.cards {
  --card-width: 50px;
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}

.compact {
  padding-top: 0;
  border-top: 0;
  font-size: var(--text-sm);
}

/* Each card shows only its corner. */
.compact .cards {
  --showing: 22px;
  gap: 3px 0;
  padding-right: calc(var(--card-width) - var(--showing));
}

.compact .cards > * {
  margin-right: calc(var(--showing) - var(--card-width));
}

.small {
  font-size: var(--text-sm);
}
</style>
