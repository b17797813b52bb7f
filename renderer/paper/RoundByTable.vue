<script setup lang="ts">
import type { RoundView } from '#club/tournaments/views/round';
import { t } from '@/app/words';
import { inTableOrder } from '@/tournament/tables/arrangement';
import { groupName } from '@/tournament/wording';
import { idleLists } from './match-words';
import MatchRow from './MatchRow.vue';

defineProps<{ round: RoundView }>();
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="figure">{{ t('paper.table') }}</th>
        <th class="centred">{{ t('paper.whoPlays') }}</th>
      </tr>
    </thead>
    <tbody>
      <MatchRow
        v-for="match in inTableOrder(round.matches)"
        :key="match.id"
        :match
        :measure="round.tournament.measure"
      >
        <th class="figure large" scope="row">
          <span :class="{ blank: match.table === null }">{{ match.table }}</span>
          <small v-if="match.group !== null">{{ groupName(match.group) }}</small>
        </th>
      </MatchRow>
    </tbody>
  </table>
  <p v-for="{ label, names } in idleLists(round.idle)" :key="label" class="footnote">
    <strong>{{ label }}:</strong> {{ names.join('; ') }}
  </p>
</template>
