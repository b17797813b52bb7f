<!-- Perfect play with every hand face up: a row a seat, a column a trick. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Review } from '#club/advice/review';
import { t } from '@/app/words';
import { useCompany } from '../company';
import TableCard from '../felt/TableCard.vue';

const { line } = defineProps<{ line: NonNullable<Review['openHand']> }>();
const company = useCompany();

const rows = computed(() =>
  company.sitters.map((_, seat) =>
    line.tricks.flatMap(({ plays, winner }) =>
      plays
        .filter((play) => play.seat === seat)
        .map(({ card }) => ({ card, wins: winner === seat })),
    ),
  ),
);
</script>

<template>
  <section class="open-hand">
    <h3>{{ t('advice.open.title') }}</h3>
    <p>
      {{
        t('advice.open.result', {
          trick: line.firstTrick,
          best: t('play.thirds', { count: line.thirds }),
          taken: t('play.thirds', { count: line.taken }),
        })
      }}
    </p>
    <details>
      <summary>{{ t('advice.open.show') }}</summary>
      <table>
        <caption>
          {{
            t('advice.open.caption')
          }}
        </caption>
        <thead>
          <tr>
            <th scope="col">{{ t('advice.open.trick') }}</th>
            <th v-for="(_, index) in line.tricks" :key="index" scope="col">
              {{ line.firstTrick + index }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(cards, player) in rows" :key="player">
            <th scope="row">{{ company.seatName(player) }}</th>
            <td v-for="{ card, wins } in cards" :key="card" :class="{ wins }">
              <TableCard :card />
            </td>
          </tr>
        </tbody>
      </table>
    </details>
  </section>
</template>

<style scoped>
.open-hand {
  --card-width: 46px;
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius);
  background: var(--paper-shaded);
}

details {
  overflow-x: auto;
}

table {
  border-spacing: var(--space-1);
}

caption {
  caption-side: bottom;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  text-align: left;
}

th:first-child {
  max-width: 12rem;
  padding-right: var(--space-2);
  text-align: left;
  overflow-wrap: anywhere;
}

td {
  padding: var(--space-1);
  border-radius: var(--radius);
}

.wins {
  background: var(--primary);
}
</style>
