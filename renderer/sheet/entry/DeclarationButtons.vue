<!-- One tap makes a declaration in the deal of `row`, and another takes it back. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { SUITS, type Suit } from '#engine/cards/card';
import type { DeclarationName } from '#engine/sheet/vocabulary';
import { t } from '@/app/words';
import SuitMark from '@/cards/SuitMark.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';
import { sideNames, withUnit } from '../wording';

const { sheet, game, row } = defineProps<{ sheet: SheetView; game: GameView; row: number }>();

const form = useForm();
const declared = computed(() => {
  const entry = game.rows[row]?.entry;
  return entry && 'declarations' in entry ? entry.declarations : [];
});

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
  <AppForm :form class="declarations">
    <fieldset v-for="(sideName, side) in sideNames(sheet)" :key="side">
      <legend class="one-line muted">{{ t('sheet.declarations', { name: sideName }) }}</legend>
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
          <template v-if="suitIn(name)">
            {{ t('sheet.napoletana') }}
            <SuitMark :suit="suitIn(name) ?? 'coins'" />
          </template>
          <template v-else>{{ t(`sheet.declared.${name}`) }}</template>
        </button>
      </div>
    </fieldset>
  </AppForm>
</template>

<style scoped>
.declarations {
  gap: var(--space-2);
}

legend {
  max-width: 100%;
  font-size: var(--text-sm);
}

.buttons {
  display: grid;
  grid-template-columns: repeat(12, 1fr);
  gap: var(--space-1);
}

button {
  display: flex;
  grid-column: span 2;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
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
  grid-column: span 3;
}

button[aria-pressed='true'] {
  border-color: var(--coins-ink);
  background: var(--coins-wash);
  box-shadow: inset 0 0 0 2px var(--coins-ink);
  font-weight: 700;
}
</style>
