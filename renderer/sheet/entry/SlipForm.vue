<!-- A match's result from its paper slip: every game's final score, the games won, or only who won. -->
<script setup lang="ts">
import { ArrowLeftRight, Clock } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { SheetView } from '#club/sheets/view';
import { parseThirds } from '#engine/thirds';
import { isCountedInThirds } from '#engine/vocabulary';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import CheckField from '@/ui/CheckField.vue';
import { isFirstClick } from '@/ui/clicks';
import FieldError from '@/ui/FieldError.vue';
import { fieldAtFault, useForm } from '@/ui/form';
import ScoreField from '@/score/ScoreField.vue';
import UnitSwitch from '@/score/UnitSwitch.vue';
import { gameName, hasSeveralGames, nameOfGame, otherSpelling, sideNames } from '@/score/wording';
import { useSlipDraft } from './slip-draft';
import { hasScore, isFilled, type SlipRow } from './slip-rows';

const { sheet, firstGame } = defineProps<{
  sheet: SheetView;
  /** The number of the game that has the cursor at first. */
  firstGame: number;
}>();
const emit = defineEmits<{ saved: [] }>();

const ENDED_EARLY = ['sheet.target-not-reached', 'sheet.too-few-games'] as const;

const form = useForm();
const grid = useTemplateRef('grid');
const names = computed(() => sideNames(sheet));
const { isCorrection, unit, rows, alone, isAlone, ...draft } = useSlipDraft(
  () => sheet,
  form,
  () => emit('saved'),
);
const inGames = rows.value.length > 1;
const hasThirds = sheet.slip.some(({ measure }) => isCountedInThirds(measure));
/** The index of the game that last had the cursor. The clock and "who won" are said of it. */
const active = ref(firstGame - 1);
const activeRow = computed(() => rows.value[active.value]);
const gameOnly = ref(false);

watch(
  active,
  (index) => (gameOnly.value = activeRow.value?.won ? !activeRow.value.won.wholeMatch : index > 0),
  { immediate: true },
);

function readingOf(text: string): string | undefined {
  if (inGames) return undefined;
  if (sheet.measure === 'deals-won') return t('sheet.slip.deals-won');
  if (!isCountedInThirds(sheet.measure)) return undefined;
  return otherSpelling(parseThirds(text, unit.value), unit.value);
}

function playedAt(game: number): string {
  const kind = sheet.slip[game]?.kind;
  return kind ? nameOfGame(kind) : '';
}

function outcomeOf(row: SlipRow, side: number): string | undefined {
  if (!row.won || hasScore(row)) return undefined;
  return t(`sheet.paper.${row.won.winner === side ? 'won' : 'lost'}`);
}

function focus(game: number, side: number): void {
  const field = grid.value?.querySelectorAll('input')[game * names.value.length + side];
  field?.focus();
  field?.select();
}

function onEnterAlone(side: number): void {
  const line = rows.value.length;
  if (draft.spread(alone.value, line) || side === names.value.length - 1) draft.save();
  else focus(line, side + 1);
}

function onEnter(row: SlipRow, game: number, side: number): void {
  if (game > 0 && !isFilled(row)) draft.save();
  else if (draft.spread(row, game) || (!hasScore(row) && row.won) || side === row.scores.length - 1)
    goOnFrom(game);
  else focus(game, side + 1);
}

/** The cursor moves on at once, so that nothing typed meanwhile lands in the wrong game. */
function goOnFrom(game: number): void {
  draft.spreadAll();
  if (isAlone.value || game === rows.value.length - 1) return draft.save();
  focus(game + 1, 0);
  if (!isFilled(rows.value[game + 1])) draft.save({ mayGoOn: true });
}

function saveAsStopped(): void {
  if (activeRow.value) activeRow.value.stopped = true;
  goOnFrom(active.value);
}

function saveWinner(winner: number): void {
  const won = { winner, wholeMatch: !gameOnly.value };
  draft.setWinner(active.value, won);
  if (won.wholeMatch) draft.save();
  else goOnFrom(active.value);
}
</script>

<template>
  <AppForm :form class="slip" @submit="draft.save()">
    <UnitSwitch v-if="hasThirds" v-model="unit" />
    <div ref="grid" class="scores" :class="{ games: inGames }" :style="{ '--sides': names.length }">
      <template v-if="inGames">
        <span />
        <strong v-for="(name, side) in names" :key="side" aria-hidden="true">{{ name }}</strong>
      </template>
      <template v-for="(row, game) in rows" :key="game">
        <span v-if="inGames" class="game" aria-hidden="true">
          {{ gameName(sheet, game + 1) }}
          <small class="muted">{{ playedAt(game) }}</small>
        </span>
        <ScoreField
          v-for="(name, side) in names"
          :key="side"
          :model-value="row.scores[side] ?? ''"
          :label="inGames ? `${gameName(sheet, game + 1)}: ${name}` : name"
          :name="`games.${game}.scores.${side}`"
          :bare="inGames"
          :placeholder="outcomeOf(row, side)"
          :reading="readingOf(row.scores[side] ?? '')"
          :autofocus="side === 0 && game === firstGame - 1"
          @update:model-value="draft.typeScore(row, side, $event)"
          @focusin="active = game"
          @keydown.enter.prevent="onEnter(row, game, side)"
        />
      </template>
      <template v-if="hasSeveralGames(sheet)">
        <span class="game" aria-hidden="true">{{ t('sheet.slip.games-alone') }}</span>
        <ScoreField
          v-for="(name, side) in names"
          :key="side"
          :model-value="alone.scores[side] ?? ''"
          :label="`${t('sheet.slip.games-alone')}: ${name}`"
          :name="`gamesWon.${side}`"
          bare
          @update:model-value="alone.scores[side] = $event"
          @focusin="active = 0"
          @keydown.enter.prevent="onEnterAlone(side)"
        />
      </template>
    </div>
    <FieldError
      v-if="inGames && form.refusal && fieldAtFault(form)"
      :text="explain(form.refusal)"
    />

    <div class="row">
      <AppButton
        v-if="ENDED_EARLY.some((code) => code === form.refusal?.code)"
        :icon="Clock"
        @click="saveAsStopped"
      >
        {{ t('sheet.slip.save-stopped') }}
      </AppButton>
      <CheckField
        v-else-if="activeRow"
        v-model="activeRow.stopped"
        :label="
          inGames && !isAlone
            ? t('sheet.slip.game-stopped', { game: gameName(sheet, active + 1) })
            : t('sheet.slip.stopped')
        "
      />
    </div>
    <AppButton
      v-if="isCorrection && names.length === 2"
      :icon="ArrowLeftRight"
      @click="isFirstClick($event) && draft.swapSides()"
    >
      {{ t('sheet.slip.swap') }}
    </AppButton>

    <details :open="sheet.games.some(({ ending }) => ending?.kind === 'winner')">
      <summary>{{ t('sheet.slip.winner-only') }}</summary>
      <CheckField
        v-if="inGames"
        v-model="gameOnly"
        :label="t('sheet.slip.game-only', { game: gameName(sheet, active + 1) })"
      />
      <div class="row">
        <AppButton v-for="(name, side) in names" :key="side" @click="saveWinner(side)">
          {{ t('sheet.status.won', { name }) }}
        </AppButton>
      </div>
    </details>
    <template #buttons>
      <slot name="buttons" />
      <AppButton type="submit" variant="primary">{{ t('sheet.slip.save') }}</AppButton>
    </template>
  </AppForm>
</template>

<style scoped>
.slip {
  gap: var(--space-3);
}

.scores {
  display: grid;
  gap: var(--space-3);
}

.games {
  grid-template-columns: auto repeat(var(--sides), minmax(0, 1fr));
  align-items: center;
  gap: var(--space-2);
}

.games strong {
  align-self: end;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}

.game {
  line-height: 1.1;
  white-space: nowrap;
}

.game small {
  display: block;
  font-size: var(--text-sm);
}

details {
  border-top: 1px solid var(--rule);
}
</style>
