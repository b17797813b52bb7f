<script setup lang="ts">
import { computed } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { formatScore, isCountedInThirds } from '#engine/vocabulary';
import { liveQuery } from '@/app/live-query';
import { dotted, say, t } from '@/app/words';
import { cellOf, endingNote } from '@/sheet/paper/cells';
import {
  describeRules,
  gamesAlone,
  gameTermsOf,
  gameTitle,
  hasSeveralGames,
  seatName,
  sideNames,
  verdictOf,
} from '@/score/wording';
import PaperHeading from './PaperHeading.vue';
import PrintPreview from './PrintPreview.vue';

const { matchId } = defineProps<{ matchId: number }>();
const { data: sheet } = liveQuery('sheets.view', () => ({ matchId }));

const names = computed(() => (sheet.value ? sideNames(sheet.value) : []));
const title = computed(() => sheet.value?.tournament?.name ?? t('sheet.friendly.title'));

function subjectOf({ table, roundName, rules, onPaper }: SheetView): string {
  return dotted([
    roundName && say(roundName),
    table && t('sheet.table', { table }),
    describeRules(rules, onPaper),
  ]);
}

function headingOf({ slip }: SheetView, { number }: GameView): string {
  const line = slip[number - 1];
  return dotted([line && gameTitle(line), line?.kind && gameTermsOf(line)]);
}

function totalOf({ totals, winner, measure, ending }: GameView, side: number): string {
  if (totals) return formatScore(totals[side] ?? 0, measure);
  if (ending?.kind === 'games') return t('tournament.gamesWon', { count: ending.won[side] ?? 0 });
  return t(winner === side ? 'sheet.paper.won' : 'sheet.paper.lost');
}
</script>

<template>
  <PrintPreview :title="`${title} – ${names.join(' – ')}`">
    <template v-if="sheet">
      <PaperHeading :title :subject="subjectOf(sheet)" :date="sheet.date" />
      <section v-for="game in sheet.games" :key="game.number" class="together">
        <h3 v-if="hasSeveralGames(sheet) && !gamesAlone(sheet)">{{ headingOf(sheet, game) }}</h3>
        <table class="ruled">
          <thead>
            <tr>
              <th class="deal">{{ t('paper.dealAndDealer') }}</th>
              <th v-for="(name, side) in names" :key="side" class="side">{{ name }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in game.rows" :key="row.dealId" :class="{ struck: !row.counts }">
              <td>
                {{ row.deal ?? '·' }}
                <small v-if="row.dealer !== null">{{ seatName(sheet, row.dealer) }}</small>
              </td>
              <td v-for="(_, side) in names" :key="side">
                <p class="scores">
                  <span>{{ cellOf(game, row, side).credit }}</span>
                  <strong v-if="row.counts">
                    {{ formatScore(row.totals[side] ?? 0, game.measure) }}
                  </strong>
                </p>
                <small>{{ cellOf(game, row, side).notes.join(' · ') }}</small>
              </td>
            </tr>
            <tr class="totals">
              <th>{{ t('paper.total') }}</th>
              <td v-for="(_, side) in names" :key="side" class="large">
                {{ totalOf(game, side) }}
                <small v-if="game.totals && isCountedInThirds(game.measure)">
                  {{ t('sheet.thirds', { count: game.totals[side] ?? 0 }) }}
                </small>
              </td>
            </tr>
          </tbody>
        </table>
        <p v-if="endingNote(sheet, game)" class="footnote">{{ endingNote(sheet, game) }}</p>
      </section>
      <p v-if="sheet.state === 'finished'" class="footnote large">
        {{ verdictOf(sheet, sheet.winner) }}
      </p>
    </template>
  </PrintPreview>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.deal {
  width: 32mm;
}

thead th.side {
  font-size: 11pt;
  overflow-wrap: anywhere;
}

.scores {
  display: flex;
  justify-content: space-between;
}

.struck {
  text-decoration: line-through;
}

.totals {
  border-top: 1.5pt solid;
}

.totals td {
  text-align: right;
}
</style>
