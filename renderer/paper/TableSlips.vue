<!-- A slip for each table, to be cut apart: four to a page, or two where they need the width. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { RoundView } from '#club/tournaments/views/round';
import type { GameOnPaper } from '#engine/sheet/terms';
import { dotted, say, t } from '@/app/words';
import { describeRules, gameTermsOf, gameTitle } from '@/score/wording';
import { lineUpOf } from '@/tournament/entrants/line-ups';
import { isOver } from '@/tournament/wording';

const { round } = defineProps<{ round: RoundView }>();

const SIDE_LETTERS = [...'ABCDE'];

/** Those still to be played; of a round that is over, all of them. */
const matches = computed(() => {
  const { tables, waiting, earlier } = round.room;
  const open = [...tables, ...waiting].filter((match) => !isOver(match));
  return open.length > 0 ? open : [...tables, ...earlier];
});

function headingOf(game: GameOnPaper): string {
  return dotted([gameTitle(game), game.kind ? gameTermsOf(game) : say(game.goal)]);
}
</script>

<template>
  <section
    v-for="match in matches"
    :key="match.id"
    class="slip"
    :class="{ wide: match.onPaper.games.length > 1 || match.sides.length > 2 }"
  >
    <header>
      <div>
        <strong>{{ round.tournament.name }}</strong>
        <small>{{ say(match.roundName) }}</small>
        <small>{{ describeRules(round.tournament.rules, match.onPaper) }}</small>
      </div>
      <p class="table">
        <small>{{ t('paper.table') }}</small>
        <span :class="{ blank: match.table === null }">{{ match.table }}</span>
      </p>
    </header>
    <p v-for="(side, index) in match.sides" :key="index" class="side">
      <strong>{{ SIDE_LETTERS[index] }}</strong>
      <span :class="{ blank: side.name === null }">{{ side.name }}</span>
      <small v-if="round.tournament.squadSize && side.entrants[0]?.teamName">
        {{ t('entrants.lineUp.players') }}: {{ lineUpOf(side) || '…'.repeat(12) }}
      </small>
      <small v-if="side.move">{{ say(side.move) }}</small>
    </p>
    <div class="games">
      <table v-for="(game, number) in match.onPaper.games" :key="number" class="ruled">
        <thead>
          <tr v-if="match.onPaper.games.length > 1">
            <th :colspan="1 + match.sides.length" class="centred">
              {{ headingOf(game) }}
            </th>
          </tr>
          <tr>
            <th class="figure">
              {{ game.rows === null ? '' : t('paper.deal') }}
            </th>
            <th v-for="(_, index) in match.sides" :key="index" class="centred">
              {{ SIDE_LETTERS[index] }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="deal in game.rows ?? 1" :key="deal" :class="{ tally: game.rows === null }">
            <td class="figure">{{ game.rows === null ? '' : deal }}</td>
            <td v-for="(_, index) in match.sides" :key="index" />
          </tr>
          <tr class="total">
            <th class="figure">{{ t('paper.total') }}</th>
            <td v-for="(_, index) in match.sides" :key="index" />
          </tr>
        </tbody>
      </table>
    </div>
    <footer>
      <small v-for="(_, index) in match.sides" :key="index">
        {{ t('paper.signature', { side: SIDE_LETTERS[index] ?? '' }) }}
      </small>
    </footer>
  </section>
</template>

<style scoped>
.slip {
  display: inline-flex;
  flex-direction: column;
  gap: 1.2mm;
  width: 50%;
  min-height: 133mm;
  padding: 4mm;
  border: 0.5pt dashed;
  font-size: 10.5pt;
  vertical-align: top;
  break-inside: avoid;
}

.slip.wide {
  width: 100%;
}

header,
footer,
.side {
  display: flex;
  gap: 3mm;
}

header > div,
footer > *,
.side > span {
  flex: 1;
}

.table {
  font-size: 24pt;
  font-weight: 700;
  line-height: 1;
  text-align: center;
  white-space: nowrap;
}

.games {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(32mm, 1fr));
  gap: 3mm;
}

.games :is(th, td) {
  padding: 0.3mm 1.5mm;
  font-size: 9pt;
}

.games thead tr {
  height: 5mm;
}

.games .tally {
  height: 100%;
}

.games .total {
  height: 9mm;
  border-top: 1.5pt solid;
}

footer > * {
  margin-top: 9mm;
  border-top: 0.5pt solid;
}
</style>
