<!-- The games that follow the first in a match of different games, each with its own terms. -->
<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Rules } from '#engine/games/rules';
import { kindOf, MAX_GAMES } from '#engine/vocabulary';
import { t } from '@/app/words';
import { nameOfGame } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import RulesForm from './RulesForm.vue';

const { first } = defineProps<{ first: Rules }>();
const later = defineModel<readonly Rules[]>({ required: true });

const count = computed(() => later.value.length + 1);
const isOdd = computed(() => count.value % 2 === 1);

function labelOf(number: number): string {
  return isOdd.value && number === count.value ? t('sheet.decider') : t('sheet.game', { number });
}
</script>

<template>
  <div class="stack">
    <p class="muted">
      {{ t('rules.list.first', { game: nameOfGame(kindOf(first)) }) }}
      {{ t(isOdd ? 'rules.list.odd' : 'rules.list.even', { wins: Math.floor(count / 2) + 1 }) }}
    </p>
    <RulesForm
      v-for="(game, index) in later"
      :key="index"
      class="later"
      :name="`length.later.${index}`"
      :label="labelOf(index + 2)"
      :model-value="game"
      @update:model-value="later = later.with(index, $event)"
    />
    <div class="row">
      <AppButton v-if="count < MAX_GAMES" :icon="Plus" @click="later = [...later, first]">
        {{ t('rules.list.add') }}
      </AppButton>
      <AppButton v-if="later.length > 1" :icon="Minus" @click="later = later.slice(0, -1)">
        {{ t('rules.list.remove') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.stack {
  gap: var(--space-3);
}

.later {
  padding-top: var(--space-2);
  border-top: 1px solid var(--rule);
}
</style>
