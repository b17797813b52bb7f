<!-- Works out a side's count from the cards that it has taken. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import type { Pile } from '#engine/game/sheet';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import { sideOptions, withUnit } from '@/score/wording';

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView }>();
const emit = defineEmits<{ counted: [side: number, thirds: number]; close: [] }>();

const form = useForm();
const side = ref(0);
const typed = reactive<Record<'aces' | 'figures' | 'tricks', number | null>>({
  aces: null,
  figures: null,
  tricks: null,
});
const lastTrick = ref(false);

const isClassic = computed(() => game.measure === 'classic');
const sides = computed(() => sideOptions(sheet));
const parts = computed(() =>
  (['aces', 'figures', 'tricks'] as const).slice(0, isClassic.value ? 2 : 3),
);
const input = computed((): { matchId: number; game: number; pile: Pile } => ({
  matchId: sheet.matchId,
  game: game.number,
  pile: {
    aces: typed.aces ?? 0,
    figures: typed.figures ?? 0,
    tricks: typed.tricks ?? 0,
    lastTrick: lastTrick.value,
  },
}));
const { data: thirds } = liveQuery('sheets.countThirds', () => input.value);

async function finish(): Promise<void> {
  const counted = await form.send('sheets.countThirds', input.value);
  if (counted.ok) emit('counted', side.value, counted.value);
}
</script>

<template>
  <FormDialog
    :title="t('sheet.aid.open')"
    :action="t('sheet.aid.use')"
    :form
    @submit="finish"
    @close="emit('close')"
  >
    <div class="parts">
      <NumberField
        v-for="part in parts"
        :key="part"
        v-model="typed[part]"
        :name="`pile.${part}`"
        :label="
          t(isClassic && part === 'figures' ? 'sheet.aid.classic-figures' : `sheet.aid.${part}`)
        "
        :min="0"
        :max="game.offers.deal?.pile[part]"
        placeholder="0"
      />
    </div>
    <CheckField v-if="isClassic" v-model="lastTrick" :label="t('sheet.aid.last-trick')" />
    <ChoiceField v-model="side" :label="t('sheet.aid.whose')" :options="sides" />
    <output>
      {{
        thirds === undefined ? '…' : `${withUnit(thirds, 'thirds')} = ${withUnit(thirds, 'points')}`
      }}
    </output>
  </FormDialog>
</template>

<style scoped>
.parts {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-3);
}

output {
  font: 600 var(--text-xl) var(--font-heading);
}
</style>
