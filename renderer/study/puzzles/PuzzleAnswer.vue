<!-- The best move and why, what was wrong with the one given, and what each would cost. -->
<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import type { Solution } from '#club/study/puzzle';
import { formats, say, t } from '@/app/words';
import { moveText } from '@/play/announcements';
import { useCompany } from '@/play/company';

defineProps<{ solution: Solution }>();
const company = useCompany();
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
        <th scope="row">{{ moveText(move, company) }}</th>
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

td {
  text-align: right;
}
</style>
