<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { MarginsView } from '#engine/tournament/margins';
import {
  MAX_MARGIN_BANDS,
  type MarginBand,
  type StandingsRules,
} from '#engine/tournament/standings-rules';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import { useSetUp } from './store';

const { rules, table } = defineProps<{ rules: StandingsRules; table: MarginsView }>();
const emit = defineEmits<{ close: [] }>();

const FIGURES = ['from', 'to', 'winner', 'loser'] as const;

const { onTournament } = useSetUp();
const form = useForm();
const bands = shallowRef(table.bands);
const faultyRow = computed(() => {
  const { code = '', field = '' } = form.refusal ?? {};
  return code.startsWith('ranking.margin-') ? Number(field.split('.').at(-2)) : null;
});

function replace(margins: readonly MarginBand[]): void {
  bands.value = margins;
  form.refusal = undefined;
}

/** A row that began where the one above ended goes on doing so. */
function change(row: number, figure: keyof MarginBand, value: number | null): void {
  const end = bands.value[row]?.to ?? NaN;
  const isEnd = figure === 'to' && Number.isInteger(value);
  bands.value = bands.value.map((band, index) => {
    if (index === row) return { ...band, [figure]: figure === 'to' ? value : (value ?? 0) };
    const follows = index === row + 1 && isEnd && (Number.isNaN(end) || band.from === end + 1);
    return follows ? { ...band, from: Number(value) + 1 } : band;
  });
}

function add(): void {
  const last = bands.value.at(-1);
  if (!last) return;
  const from = last.from + Math.max(1, last.from - (bands.value.at(-2)?.from ?? 0));
  replace([...bands.value.with(-1, { ...last, to: from - 1 }), { ...last, from, to: null }]);
}

/** Its margins go to the row below it or, from the last, to the row above. */
function remove(row: number): Promise<void> {
  return mend(bands.value.toSpliced(row, 1));
}

async function mend(margins: readonly MarginBand[]): Promise<void> {
  const input = { standingsRules: { margins }, target: table.target };
  const outcome = await form.send('ranking.margins', input);
  if (outcome.ok) replace(outcome.value.offers.mended);
}

async function save(): Promise<void> {
  const standingsRules = { ...rules, margins: bands.value };
  const saved = await onTournament((tournamentId) =>
    form.send('tournaments.change', { tournamentId, standingsRules }),
  );
  if (saved.ok) emit('close');
}
</script>

<template>
  <FormDialog
    wide
    :title="t('ranking.margins.title')"
    :form
    :action="t('app.applyChange')"
    @submit="save"
    @close="emit('close')"
  >
    <p class="muted">{{ t('ranking.margins.hint') }}</p>
    <div class="scroll-box rows">
      <table>
        <thead>
          <tr>
            <th>{{ t('ranking.margins.row') }}</th>
            <th v-for="figure in FIGURES" :key="figure">{{ t(`ranking.margins.${figure}`) }}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(band, row) in bands" :key="row" :class="{ faulty: faultyRow === row }">
            <th scope="row">{{ row + 1 }}</th>
            <td v-for="figure in FIGURES" :key="figure">
              <NumberField
                hide-label
                :name="faultyRow !== null ? undefined : `standingsRules.margins.${row}.${figure}`"
                :min="0"
                :label="
                  t('ranking.margins.cell', {
                    row: row + 1,
                    figure: t(`ranking.margins.${figure}`),
                  })
                "
                :placeholder="figure === 'to' ? t('ranking.margins.open') : undefined"
                :model-value="band[figure]"
                @update:model-value="change(row, figure, $event)"
              />
            </td>
            <td>
              <AppButton
                variant="quiet"
                :icon="X"
                :label="t('ranking.margins.remove', { row: row + 1 })"
                :disabled="bands.length === 1"
                @click="remove(row)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="row">
      <AppButton :icon="Plus" :disabled="bands.length >= MAX_MARGIN_BANDS" @click="add">
        {{ t('ranking.margins.add') }}
      </AppButton>
      <AppButton @click="replace(table.offers.usual)">{{ t('ranking.margins.usual') }}</AppButton>
      <AppButton v-if="faultyRow !== null" @click="mend(bands)">
        {{ t('ranking.margins.mend') }}
      </AppButton>
    </div>
  </FormDialog>
</template>

<style scoped>
.rows {
  max-height: 42vh;
}

table {
  border-collapse: collapse;
}

thead th {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--paper);
}

:is(th, td) {
  padding: 2px var(--space-2);
  text-align: left;
}

.faulty {
  background: var(--cups-wash);
}
</style>
