<!-- The best move and why, what was wrong with the one given, and, below the slot, what each would cost. -->
<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Solution } from '#club/study/puzzle';
import { formats, say, t } from '@/app/words';
import { moveText } from '@/play/announcements';
import { useCompany } from '@/play/company';

const { solution } = defineProps<{ solution: Solution }>();
const company = useCompany();

/** What is wrong with each of the other moves. Each fault is told once. */
const faults = computed(() => {
  const keys = solution.costs.map(({ mistake }) => mistake?.reason.key);
  return solution.costs.map(({ mistake }, index) => {
    const key = keys[index];
    const isTold = key === solution.mistake?.reason.key || keys.indexOf(key) < index;
    return mistake && !isTold ? say(mistake.reason) : '';
  });
});
</script>

<template>
  <div class="move best">
    <strong><Check aria-hidden="true" /> {{ moveText(solution.best.move, company) }}</strong>
    <p>{{ say(solution.best.reason) }}</p>
  </div>
  <div v-if="!solution.isRight" class="move given">
    <strong><X aria-hidden="true" /> {{ moveText(solution.given, company) }}</strong>
    <p v-if="solution.mistake">{{ say(solution.mistake.reason) }}</p>
  </div>
  <slot />
  <p v-if="solution.made" class="small">
    {{ t('study.answer.made', { move: moveText(solution.made, company) }) }}
  </p>
  <p v-if="solution.ways" class="small">{{ t('study.answer.proof', { count: solution.ways }) }}</p>
  <table class="small">
    <caption>
      {{
        t(solution.isAuction ? 'study.answer.auction' : `study.answer.costs.${company.look.game}`)
      }}
    </caption>
    <tbody>
      <tr v-for="({ move, cost }, index) in solution.costs" :key="index">
        <th scope="row">
          {{ moveText(move, company) }}
          <p v-if="faults[index]" class="muted">{{ faults[index] }}</p>
        </th>
        <td>{{ formats().number(cost, 1) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.move {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
}

.move svg {
  vertical-align: -0.22em;
}

.best {
  background: var(--clubs-wash);
}

.given {
  background: var(--cups-wash);
}

.small,
.move p {
  font-size: var(--text-sm);
}

caption {
  font-weight: 600;
  text-align: left;
}

th {
  font-weight: 400;
  text-align: left;
}

tr {
  border-top: 1px solid var(--rule);
  vertical-align: top;
}

table {
  border-collapse: collapse;
}

td {
  text-align: right;
}
</style>
