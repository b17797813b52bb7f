<!-- One game of a match, ruled like the paper sheet. Given a height, its rows scroll. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { t } from '@/app/words';
import SideName from '@/ui/SideName.vue';
import { endingNote } from './paper/cells';
import PaperRow from './paper/PaperRow.vue';
import SideTotal from './paper/SideTotal.vue';
import { playerNames, sideNames } from '@/score/wording';

const { sheet, game } = defineProps<{
  sheet: SheetView;
  game: GameView;
  editable?: boolean;
  /** The id of the deal that is being corrected. */
  marked?: number | null;
}>();
const emit = defineEmits<{ correct: [dealId: number] }>();

const names = computed(() => sideNames(sheet));
const note = computed(() => endingNote(sheet, game));
/** A card aside has a column once one is known. */
const showsAside = computed(() => game.rows.some((row) => row.aside !== null));
const columns = computed(() => names.value.length + (showsAside.value ? 2 : 1));
const hasSurplus = computed(() => game.rows.some((row) => !row.counts));

const scroller = useTemplateRef('scroller');
watch(
  () => [game.number, game.rows.length, note.value, hasSurplus.value].join(),
  () => nextTick(() => scroller.value?.scrollTo({ top: scroller.value.scrollHeight })),
  { immediate: true },
);
</script>

<template>
  <div ref="scroller" class="paper sheet" role="region" tabindex="0" :aria-label="t('sheet.title')">
    <table>
      <thead>
        <tr>
          <th scope="col" class="margin">
            <span class="visually-hidden">
              {{ t(`sheet.paper.${game.onPaper.dealWord}`) }}
            </span>
          </th>
          <th
            v-for="(name, side) in names"
            :key="side"
            scope="col"
            :class="{ crowded: names.length > 3 }"
          >
            <span class="name few-lines" :title="name"><SideName :name /></span>
            <span v-if="sheet.sides[side]?.name" class="players few-lines muted">
              {{ playerNames(sheet, side).join(' / ') }}
            </span>
          </th>
          <th v-if="showsAside" scope="col" class="aside muted">{{ t('sheet.paper.aside') }}</th>
        </tr>
      </thead>
      <tbody>
        <PaperRow
          v-for="(row, index) in game.rows"
          :key="row.dealId"
          :class="{ marked: row.dealId === marked }"
          :sheet
          :game
          :row
          :position="index + 1"
          :shows-aside
          :editable
          @click="editable && emit('correct', row.dealId)"
        />
        <tr class="blank" aria-hidden="true">
          <td v-for="column in columns" :key="column" />
        </tr>
      </tbody>
      <tfoot>
        <tr v-if="note || hasSurplus">
          <td :colspan="columns" class="note">{{ note ?? t('sheet.paper.surplus') }}</td>
        </tr>
        <tr class="totals">
          <th scope="row">
            <span class="visually-hidden">{{ t('sheet.paper.total') }}</span>
          </th>
          <td v-for="(_, side) in names" :key="side"><SideTotal :game :side /></td>
          <td v-if="showsAside" />
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  container-type: inline-size;
  min-height: 0;
  padding: 0;
  overflow: auto;
  scroll-padding-block: 5rem 8rem;
}

table {
  width: 100%;
  height: 100%;
  border-spacing: 0;
  table-layout: fixed;
}

thead,
tfoot {
  position: sticky;
  background: var(--paper);
}

thead {
  top: 0;
}

tfoot {
  bottom: 0;
}

thead th {
  padding: var(--space-3) var(--space-2) var(--space-2);
  border-bottom: 2px solid var(--ink);
}

.margin {
  width: 3.5rem;
}

thead .aside {
  width: 3.25rem;
  padding-inline: 0;
  font-size: var(--text-sm);
  font-weight: 400;
  line-height: 1.1;
}

/* The red line down the margin, and an inked one between the sides. */
table :deep(tr > :nth-child(2)) {
  border-left: 1px solid var(--cups);
}

table :deep(tr > :nth-child(n + 3)) {
  border-left: 1px solid var(--rule-strong);
}

.name {
  font: 600 var(--text-lg) / 1.2 var(--font-heading);
}

.crowded .name {
  font-size: var(--text-md);
}

.players {
  font-size: var(--text-sm);
  font-weight: 400;
}

.marked {
  background: var(--coins-wash);
  outline: 2px solid var(--coins);
  outline-offset: -2px;
}

.blank {
  height: 100%;
}

.blank td {
  padding: 0;
  background: repeating-linear-gradient(transparent 0 calc(2.75rem - 1px), var(--rule) 0 2.75rem);
}

.note {
  padding: var(--space-2) var(--space-3);
  background: var(--paper-shaded);
  font-style: italic;
  text-align: center;
}

.totals > * {
  padding: var(--space-1) var(--space-2) var(--space-2);
  border-top: 4px double var(--ink);
  vertical-align: top;
}

@container (width < 30rem) {
  .margin {
    width: 1.75rem;
    padding: 0;
  }

  thead th {
    padding: var(--space-2) var(--space-1);
  }

  .name,
  .crowded .name {
    font-size: var(--text-sm);
  }

  .totals > * {
    padding-inline: 0;
  }
}
</style>
