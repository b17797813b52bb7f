<!-- The way through a pile of slips: table number, Enter, score, Enter, and back here. -->
<script setup lang="ts">
import { computed, nextTick, onMounted, ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import type { MatchView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import { t } from '@/app/words';
import FieldError from '@/ui/FieldError.vue';
import { parseNumber } from '@/ui/typed-number';
import { useTournament } from '../store';
import { useHandovers } from './handovers';
import WhichMatchDialog from './WhichMatchDialog.vue';

const { round, isCurrent } = defineProps<{ round: RoundView; isCurrent: boolean }>();

const MOST_TABLES_LISTED = 12;

const desk = useTournament();
const id = useId();
const input = useTemplateRef('input');
const typed = ref('');
const error = ref<string>();
const playedJustBefore = useHandovers(() => round);
const inDoubt = shallowRef<{ before: MatchView; now: MatchView }>();

const stillOut = computed(() => {
  const tables = round.atTables.map(({ table }) => table);
  const count = tables.length;
  if (count > MOST_TABLES_LISTED) return t('tournament.slips.manyOut', { count });
  return t('tournament.slips.out', { count, tables: tables.join(', ') });
});

/** The match now at that table or, for a correction, the one that was played there. */
async function open(): Promise<void> {
  const table = typed.value.trim();
  const reading = parseNumber(table);
  const candidates = [...(isCurrent ? round.atTables : []), ...round.matches.toReversed()];
  const match = candidates.find((each) => 'value' in reading && each.table === reading.value);
  if (!table) return;
  if (!match) {
    error.value = t('tournament.slips.noTable', { table });
    input.value?.select();
    return;
  }
  typed.value = '';
  const before = await playedJustBefore(match);
  if (before) inDoubt.value = { before, now: match };
  else enter(match);
}

function enter(match: MatchView): void {
  inDoubt.value = undefined;
  desk.dialog = { kind: match.status === 'forfeited' ? 'forfeit' : 'result', match };
}

function focus(): void {
  input.value?.focus({ preventScroll: true });
}

onMounted(focus);
watch(
  () => round.id,
  () => isCurrent && !desk.dialog && focus(),
);
watch(
  () => desk.dialog ?? inDoubt.value,
  (dialog) => dialog || nextTick(focus),
);
</script>

<template>
  <form @submit.prevent="open">
    <div class="row">
      <label :for="id">{{ t('tournament.slips.label') }}</label>
      <input
        :id
        ref="input"
        v-model="typed"
        class="input"
        inputmode="numeric"
        autocomplete="off"
        :placeholder="t('tournament.slips.placeholder')"
        :aria-invalid="error !== undefined"
        @input="error = undefined"
      />
      <p class="folds" role="status">{{ stillOut }}</p>
    </div>
    <FieldError :text="error" />
    <WhichMatchDialog
      v-if="inDoubt"
      v-bind="inDoubt"
      @choose="enter"
      @close="inDoubt = undefined"
    />
  </form>
</template>

<style scoped>
label {
  font-weight: 600;
}

.input {
  width: 7.5rem;
}
</style>
