<!-- The game's sheet, narrow enough to stand beside the table. -->
<script setup lang="ts">
import { onMounted, onUpdated, useTemplateRef } from 'vue';
import type { Totals } from '#engine/game/totals';
import { isCountedInThirds } from '#engine/vocabulary';
import { t } from '@/app/words';
import { lookOf } from '@/games/looks';
import { useCompany } from './company';

defineProps<{
  title: string;
  subtitle: string;
  credits: readonly Totals[];
  totals: Totals;
  lacking?: Totals | null;
  /** Given where each deal can be gone to. */
  shownDeal?: number;
}>();
const emit = defineEmits<{ show: [deal: number] }>();

/** The strokes of a longer game would leave its rows no room. */
const MOST_TALLIED = 40;

const company = useCompany();
const paper = useTemplateRef('paper');

/** It scrolls only itself, and never the cards out of sight. */
function keepInView(): void {
  if (!paper.value) return;
  const { top, height } = paper.value.getBoundingClientRect();
  const row = paper.value.querySelector('[aria-current="true"]')?.getBoundingClientRect();
  paper.value.scrollBy(0, row ? row.top - top - height / 2 : paper.value.scrollHeight);
}
onMounted(keepInView);
onUpdated(keepInView);
</script>

<template>
  <section class="sheet paper">
    <h1>{{ title }}</h1>
    <p class="muted">{{ subtitle }}</p>
    <div ref="paper" class="rows" tabindex="0" role="region" :aria-label="t('play.sheet.title')">
      <table :class="{ crowded: totals.length > 3 }">
        <thead>
          <tr>
            <td class="deal" />
            <th v-for="(_, side) in totals" :key="side" scope="col" :title="company.sideName(side)">
              <div class="name few-lines">{{ company.sideName(side) }}</div>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="(credit, index) in credits"
            :key="index"
            :aria-current="shownDeal === index + 1"
          >
            <th scope="row" class="deal">
              <button
                v-if="shownDeal"
                :aria-label="t(`play.count.title.${company.look.game}`, { number: index + 1 })"
                @click="emit('show', index + 1)"
              >
                {{ index + 1 }}
              </button>
              <template v-else>{{ index + 1 }}</template>
            </th>
            <td v-for="(amount, side) in credit" :key="side">
              {{ amount === 0 ? '–' : company.score(amount) }}
            </td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <span class="visually-hidden">{{ t('play.sheet.total') }}</span>
            </th>
            <td v-for="(total, side) in totals" :key="side">
              <strong>{{ company.score(total) }}</strong>
              <component
                :is="lookOf(company.rules).Tally"
                v-if="lookOf(company.rules).Tally && company.rules.target <= MOST_TALLIED"
                class="strokes"
                :total
                :target="company.rules.target"
              />
              <div v-if="isCountedInThirds(company.measure)" class="thirds muted">
                {{ t('play.thirds', { count: total }) }}
              </div>
              <div v-if="lacking?.[side]" class="muted">
                {{ t('play.sheet.lacking', { score: company.score(lacking[side]) }) }}
              </div>
            </td>
          </tr>
        </tfoot>
      </table>
    </div>
  </section>
</template>

<style scoped>
.sheet {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 14rem;
  padding: var(--space-3);
  font-size: var(--text-sm);
}

h1 {
  font-size: var(--text-lg);
}

.rows {
  container-type: size;
  position: relative;
  flex: 1;
  min-height: 0;
  margin-top: var(--space-2);
  overflow: auto;
  scroll-padding-block: 4rem 6rem;
}

table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
  text-align: center;
}

thead,
tfoot {
  position: sticky;
  z-index: 1;
  background: var(--paper);
}

thead {
  top: 0;
}

tfoot {
  bottom: 0;
}

thead tr > * {
  border-bottom: 2px solid var(--ink);
  vertical-align: bottom;
}

tr > :not(:first-child) {
  border-left: 1px solid var(--rule-strong);
}

tbody tr > * {
  height: 32px;
  border-bottom: 1px solid var(--rule);
}

tfoot tr > * {
  border-top: 2px solid var(--ink);
  vertical-align: top;
}

tr[aria-current='true'] {
  background: var(--coins-wash);
  font-weight: 700;
}

.deal {
  width: 2.5rem;
  padding: 0;
  color: var(--ink-soft);
  font-weight: inherit;
}

.deal button {
  width: 100%;
  height: 40px;
  border: 0;
  background: none;
  text-decoration: underline;
  outline-offset: -3px;
}

.name {
  padding-inline: 2px;
  text-wrap: balance;
  line-height: 1.2;
}

@container (height < 20rem) {
  .strokes {
    display: none;
  }
}

.crowded .name {
  display: block;
  max-height: 6rem;
  margin: 0 auto var(--space-1);
  text-overflow: ellipsis;
  white-space: nowrap;
  writing-mode: sideways-lr;
}

strong {
  font: 700 var(--text-2xl) / 1.3 var(--font-body);
}

.crowded strong {
  font-size: var(--text-xl);
}

/* The column beside the table scrolls, so the sheet does not. In play it keeps to the latest deal. */
@media (height < 530px) {
  .sheet {
    flex: 1 0 auto;
    min-height: 0;
    padding: var(--space-2) var(--space-1);
  }

  .rows {
    container-type: normal;
    flex: none;
    overflow: visible;
  }

  thead,
  tfoot {
    position: static;
  }

  tbody tr:not(:last-child, :has(button)),
  h1 + p,
  .strokes,
  .thirds {
    display: none;
  }

  .deal {
    width: 1.5rem;
  }

  .name {
    --lines: 2;
  }

  .crowded .name {
    max-height: 4rem;
  }

  .crowded strong {
    font-size: var(--text-md);
  }
}
</style>
