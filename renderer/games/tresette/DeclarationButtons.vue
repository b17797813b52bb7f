<!-- One tap makes a declaration in the deal of `row`, and another takes it back. -->
<script setup lang="ts">
import { computed, watch } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { SUITS, type Suit } from '#engine/cards/card';
import type { DeclarationName } from '#engine/games/tresette/vocabulary';
import { t } from '@/app/words';
import SuitMark from '@/cards/SuitMark.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';
import { sideNames, withUnit } from '@/score/wording';

const { sheet, game, row } = defineProps<{ sheet: SheetView; game: GameView; row: number }>();

const form = useForm();
watch(
  () => row,
  () => (form.refusal = undefined),
);
const declared = computed(() => {
  const entry = game.rows[row]?.entry;
  return entry && 'declarations' in entry ? entry.declarations : [];
});

const hasNapoletane = computed(() => game.offers.declarations.some(({ name }) => suitIn(name)));

function suitIn(name: DeclarationName): Suit | undefined {
  return SUITS.find((suit) => name === `napoletana-${suit}`);
}

function isMade(side: number, name: DeclarationName): boolean {
  return declared.value.some((made) => made.side === side && made.name === name);
}

function toggle(side: number, name: DeclarationName): void {
  const place = { matchId: sheet.matchId, game: game.number, row };
  void form.send('sheets.declare', { ...place, side, name, made: !isMade(side, name) });
}
</script>

<template>
  <AppForm :form class="tight">
    <fieldset v-for="(sideName, side) in sideNames(sheet)" :key="side">
      <legend class="one-line muted">{{ t('sheet.declarations', { name: sideName }) }}</legend>
      <span v-if="hasNapoletane" class="caption muted" aria-hidden="true">
        {{ t('sheet.napoletana') }}
      </span>
      <div class="buttons">
        <!-- A click leaves the focus in the count, so that typing can go on. -->
        <button
          v-for="{ name, thirds } in game.offers.declarations"
          :key="name"
          type="button"
          :class="{ napoletana: suitIn(name) }"
          :aria-pressed="isMade(side, name)"
          :aria-label="t(`sheet.declared.${name}`)"
          :title="`${t(`sheet.declared.${name}`)}: ${withUnit(thirds, 'points')}`"
          @mousedown.prevent
          @click="toggle(side, name)"
        >
          <SuitMark v-if="suitIn(name)" :suit="suitIn(name) ?? 'coins'" />
          <template v-else>{{ t(`sheet.declared.${name}`) }}</template>
        </button>
      </div>
    </fieldset>
  </AppForm>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
}

/* A floated legend takes its place in the grid. */
legend {
  float: left;
  font-size: var(--text-sm);
}

.caption {
  width: calc(4 * 40px + 3 * var(--space-1));
  font-size: var(--text-sm);
  text-align: center;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: var(--space-1);
}

button {
  display: flex;
  flex: 1 1 3.5rem;
  align-items: center;
  justify-content: center;
  min-height: var(--target);
  padding: 0 2px;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background: var(--paper);
  font-size: var(--text-sm);
  line-height: 1.1;
}

button:hover {
  background: var(--paper-shaded);
}

.napoletana {
  flex: 0 0 40px;
  font-size: var(--text-xl);
}

button[aria-pressed='true'] {
  border-color: var(--coins-ink);
  background: var(--coins-wash);
  box-shadow: inset 0 0 0 2px var(--coins-ink);
}
</style>
