<!-- One way in which a deal went: its score, and one of its tricks. -->
<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import type { Line } from '#club/advice/same-cards';
import type { Seat } from '#engine/game/seats';
import { dotted, t } from '@/app/words';
import { formatScores } from '@/score/wording';
import { announcementText, moveText } from '../announcements';
import { useCompany } from '../company';
import TableCard from '../felt/TableCard.vue';

const { line, shown, seat } = defineProps<{
  title: string;
  line: Line;
  /** The trick's place, from 0. */
  shown: number;
  seat: Seat;
  /** The seat's move where the lines part. */
  choice?: string;
}>();
const company = useCompany();

const trick = computed(() => line.tricks[shown]);
/** The seat's own side first; where there are more than two, alone. */
const score = computed(() => {
  const { credit } = line;
  const side = seat % credit.length;
  const sides = credit.length === 2 ? [side, 1 - side] : [side];
  return formatScores(
    sides.map((each) => credit[each] ?? 0),
    company.measure,
  );
});
const said = computed(() =>
  dotted(
    (trick.value?.said ?? []).map((each) => {
      const words = each.shown
        ? announcementText(each.shown, company)
        : moveText(each.move, company);
      return `${company.seatName(each.seat)}: ${words}`;
    }),
  ),
);
</script>

<template>
  <figure class="line baize">
    <figcaption>
      <span>
        {{ title }}
        <span v-if="choice" class="choice">{{ choice }}</span>
      </span>
      <strong>{{ score }}</strong>
    </figcaption>
    <p v-if="!trick">{{ t('coach.same.ended') }}</p>
    <ol v-else-if="trick.plays.length > 0">
      <li v-for="play in trick.plays" :key="play.card" :class="{ own: play.seat === seat }">
        <TableCard :card="play.card" />
        <Crown v-if="play.seat === trick.winner" role="img" :aria-label="t('play.takesTrick')" />
        <span class="one-line">{{ company.seatName(play.seat) }}</span>
      </li>
    </ol>
    <p v-if="said">{{ said }}</p>
  </figure>
</template>

<style scoped>
.line {
  --card-width: 62px;
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 13.5rem;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-lg);
  font-size: var(--text-sm);
}

figcaption {
  display: flex;
  justify-content: space-between;
  gap: var(--space-3);
  min-height: 2.5lh;
  font-size: var(--text-md);
  font-weight: 600;
  line-height: 1.2;
}

figcaption strong {
  font-size: var(--text-xl);
  white-space: nowrap;
}

.choice {
  display: block;
  color: var(--gold);
}

.choice::first-letter {
  text-transform: uppercase;
}

ol {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2) 0;
}

li {
  position: relative;
  display: grid;
  flex: 1 1 var(--card-width);
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: var(--space-1);
  max-width: 6rem;
}

li > span {
  max-width: 100%;
}

.own {
  font-weight: 700;
}

li.own > .table-card {
  outline: 3px solid var(--gold);
}

.lucide {
  position: absolute;
  top: -10px;
  left: calc(50% + var(--card-width) / 2 - 20px);
  width: 28px;
  height: 28px;
  padding: 4px;
  border-radius: 50%;
  background: var(--gold);
  color: var(--on-gold);
}
</style>
