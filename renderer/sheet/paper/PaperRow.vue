<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed } from 'vue';
import type { GameView, RowView, SheetView } from '#club/sheets/view';
import { formatThirds } from '#engine/thirds';
import { formatScore } from '#engine/vocabulary';
import { t } from '@/app/words';
import { seatName } from '@/score/wording';
import { cellOf } from './cells';

const { sheet, game, row } = defineProps<{
  sheet: SheetView;
  game: GameView;
  row: RowView;
  position: number;
  editable?: boolean;
  showsAside: boolean;
}>();

const cells = computed(() => sheet.sides.map((_, side) => cellOf(game, row, side)));
const title = computed(() => {
  if (!row.counts) return t('sheet.paper.not-counted');
  return row.dealer === null
    ? undefined
    : t('sheet.paper.dealt-by', { name: seatName(sheet, row.dealer) });
});
</script>

<template>
  <tr :class="{ editable, struck: !row.counts, wide: cells.length > 3 }" :title>
    <th scope="row">
      <button
        v-if="editable"
        type="button"
        :aria-label="t('sheet.paper.correct', { row: position })"
      >
        {{ row.deal ?? '·' }}
        <Pencil aria-hidden="true" />
      </button>
      <template v-else>{{ row.deal ?? '·' }}</template>
    </th>
    <td v-for="({ credit, notes }, side) in cells" :key="side">
      <div class="cell">
        <span class="credit">{{ credit }}</span>
        <span class="notes muted">{{ notes.join(cells.length > 3 ? '\n' : ' · ') }}</span>
        <strong v-if="row.counts" class="running">
          {{ formatScore(row.totals[side] ?? 0, game.measure) }}
        </strong>
      </div>
    </td>
    <td v-if="showsAside" class="aside muted">
      {{ row.aside === null ? '' : formatThirds(row.aside) }}
    </td>
  </tr>
</template>

<style scoped>
th,
td {
  height: 2.75rem;
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--rule);
}

th {
  padding: 0;
  color: var(--ink-soft);
  font-weight: 400;
}

button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  width: 100%;
  min-height: var(--target);
  padding: 0;
  border: 0;
  background: none;
  outline-offset: -3px;
}

button svg {
  width: 0.9em;
}

.editable {
  cursor: pointer;
}

.editable:hover {
  background: var(--paper-shaded);
}

.struck td {
  text-decoration: line-through;
}

.aside {
  text-align: center;
}

.cell {
  display: flex;
  align-items: baseline;
  gap: 0 var(--space-2);
}

.credit {
  min-width: 2.75rem;
  color: var(--swords-ink);
  font-weight: 600;
  white-space: nowrap;
}

.notes {
  flex: 1;
  min-width: 0;
  font-size: var(--text-sm);
  line-height: 1.2;
}

.running {
  margin-left: auto;
  font: 600 var(--text-xl) var(--font-heading);
  white-space: nowrap;
}

.wide td {
  padding: var(--space-1) var(--space-2);
  vertical-align: top;
}

.wide .cell {
  flex-wrap: wrap;
}

.wide .credit {
  min-width: 0;
}

.wide .notes {
  flex-basis: 100%;
  order: 1;
  white-space: pre-line;
}

@container (width < 30rem) {
  td,
  .wide td {
    height: 2.25rem;
    padding: 0 var(--space-1);
    text-align: center;
    vertical-align: middle;
  }

  .cell {
    flex-wrap: wrap;
  }

  .notes,
  .wide .running {
    display: none;
  }

  .wide .credit {
    flex: 1;
  }

  .running {
    font-size: var(--text-lg);
  }
}
</style>
