<!-- A table has just changed hands, and its number could mean either match. -->
<script setup lang="ts">
import type { MatchView } from '#club/tournaments/views/match';
import { betweenScores } from '#engine/text';
import { dotted, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import { matchName, sideScore } from '../wording';

const { before } = defineProps<{ before: MatchView; now: MatchView }>();
const emit = defineEmits<{ choose: [match: MatchView]; close: [] }>();

const scores = before.sides.map((side) => sideScore(before, side)).filter(Boolean);
const result = scores.join(betweenScores(scores));
</script>

<template>
  <AppDialog :title="t('tournament.slips.which', { table: now.table ?? 0 })" @close="emit('close')">
    <AppButton class="choice" @click="emit('choose', before)">
      <strong>{{ t('tournament.slips.correctLast') }}</strong>
      {{ dotted([matchName(before), result]) }}
    </AppButton>
    <AppButton class="choice" @click="emit('choose', now)">
      <strong>{{ t('tournament.slips.enterNew') }}</strong>
      {{ matchName(now) }}
    </AppButton>
    <template #buttons>
      <AppButton @click="emit('close')">{{ t('app.cancel') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.button.choice {
  flex-direction: column;
  align-items: start;
  gap: 0;
  padding-block: var(--space-3);
  font-weight: 400;
  text-align: left;
}
</style>
