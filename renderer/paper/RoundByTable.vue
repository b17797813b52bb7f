<script setup lang="ts">
import type { RoundView } from '#club/tournaments/views/round';
import { dotted, say, t } from '@/app/words';
import { groupName } from '@/tournament/wording';
import { idleLists, movedTo } from './match-words';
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
    <tbody v-for="part in ['tables', 'waiting', 'earlier'] as const" :key="part">
      <tr v-if="part === 'earlier' && round.room.earlier.length > 0">
        <th colspan="2" class="centred">{{ t('paper.over') }}</th>
      </tr>
      <MatchRow v-for="match in round.room[part]" :key="match.id" :match>
        <th class="figure large" scope="row">
          <span v-if="part === 'tables'">{{ match.table }}</span>
          <span v-else-if="part === 'waiting'" class="blank" />
          <small>
            {{
              dotted([
                match.group && groupName(match.group),
                (match.ownName || match.roundId !== round.id) && say(match.roundName),
                movedTo(match),
              ])
            }}
          </small>
        </th>
      </MatchRow>
    </tbody>
  </table>
  <p v-if="round.movement" class="footnote">{{ say(round.movement) }}</p>
  <p v-for="{ label, names } in idleLists(round)" :key="label" class="footnote">
    <strong>{{ label }}:</strong> {{ names.join('; ') }}
  </p>
</template>
