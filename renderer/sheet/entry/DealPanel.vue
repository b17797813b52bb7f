<!-- All that can be written about one deal: the next one, or one that is being corrected. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { GameView, RowView, SheetView } from '#club/sheets/view';
import { send } from '@/app/send';
import { t } from '@/app/words';
import { lookOf } from '@/games/looks';
import SelectField from '@/ui/SelectField.vue';
import { seatName } from '@/score/wording';
import DealForm from './DealForm.vue';

const { sheet, game, row, corrected } = defineProps<{
  sheet: SheetView;
  game: GameView;
  row: number;
  corrected?: RowView;
}>();
defineEmits<{ done: [] }>();

const below = computed(() => lookOf(game.terms.rules).below?.(game, corrected !== undefined));
const number = computed(
  () => game.rows.slice(0, row).filter(({ deal }) => deal !== null).length + 1,
);

const title = computed(() => {
  const what =
    corrected?.deal === null
      ? t('sheet.entry.stroke')
      : t(`sheet.entry.${game.onPaper.dealWord}`, { number: number.value });
  return corrected ? t('sheet.entry.correcting', { what }) : what;
});

const seats = computed(() =>
  Array.from({ length: game.terms.seats }, (_, value) => ({
    value,
    label: seatName(sheet, value),
  })),
);

function setDealer(seat: number): void {
  void send('sheets.setDealer', { matchId: sheet.matchId, game: game.number, seat });
}
</script>

<template>
  <div class="stack tight">
    <header class="row">
      <h2>{{ title }}</h2>
      <template v-if="!corrected">
        <span class="muted" aria-hidden="true">{{ t('sheet.entry.dealer') }}</span>
        <SelectField
          class="dealer"
          :model-value="game.dealer"
          :label="t('sheet.entry.dealer')"
          hide-label
          :options="seats"
          @update:model-value="setDealer"
        />
      </template>
    </header>
    <DealForm
      :key="`${game.number} ${number} ${corrected?.dealId}`"
      :sheet
      :game
      :row
      :corrected
      @done="$emit('done')"
    />
    <component :is="below" v-if="below" class="below" :sheet :game :row />
  </div>
</template>

<style scoped>
h2 {
  flex: 1 0 auto;
}

.dealer {
  width: 14rem;
}

.below {
  padding-top: var(--space-2);
  border-top: 1px solid var(--rule);
}
</style>
