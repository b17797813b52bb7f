<!-- Everyone in alphabetical order, so that each can find their own table. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { EntrantName } from '#club/tournaments/views/heading';
import type { MatchView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import { dotted, formats, say, t } from '@/app/words';
import { isOver } from '@/tournament/wording';
import { movedTo, whyIdle } from './match-words';
import PaperRows from './PaperRows.vue';

const { round } = defineProps<{ round: RoundView }>();

interface Line {
  readonly name: string;
  readonly partners: string;
  /** Null leaves a blank to write it in. */
  readonly table: number | string | null;
  readonly against: string;
}

function linesOf(entrants: readonly EntrantName[]): Pick<Line, 'name' | 'partners'>[] {
  const names = entrants.flatMap(({ name, people }) =>
    people.length > 0 ? people.map((person) => person.name) : [name],
  );
  return names.map((name, index) => ({ name, partners: names.toSpliced(index, 1).join(' / ') }));
}

const lines = computed(() => {
  const { tables, waiting, earlier, idle } = round.room;
  // Each is listed once, with the match that they are in now.
  const listed = new Set<number>();
  const linesOfMatch = (match: MatchView, table: Line['table']): Line[] =>
    match.sides.flatMap((side) => {
      if (side.entrants.some(({ id }) => listed.has(id))) return [];
      for (const { id } of side.entrants) listed.add(id);
      const others = match.sides.filter((other) => other !== side).map(({ name }) => name ?? '…');
      const against = dotted([
        others.join('; '),
        side.move && say(side.move),
        movedTo(match),
        isOver(match) && t('tournament.status.finished'),
      ]);
      return linesOf(side.entrants).map((line) => ({ ...line, table, against }));
    });
  return [
    ...tables.flatMap((match) => linesOfMatch(match, match.table)),
    ...waiting.flatMap((match) => linesOfMatch(match, null)),
    ...earlier.flatMap((match) => linesOfMatch(match, '–')),
    ...idle.flatMap((each) =>
      linesOf([each.entrant]).map((line) => ({
        ...line,
        table: '–',
        against: dotted([whyIdle(round, each), each.move && say(each.move)]),
      })),
    ),
  ].sort((a, b) => formats().compareNames(a.name, b.name));
});
const hasPartners = computed(() => lines.value.some((line) => line.partners));
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>{{ t('paper.name') }}</th>
        <th class="figure">{{ t('paper.table') }}</th>
        <th v-if="hasPartners">{{ t('paper.with') }}</th>
        <th>{{ t('paper.against') }}</th>
      </tr>
    </thead>
    <PaperRows v-slot="{ item: line }" :items="lines">
      <tr>
        <th scope="row">{{ line.name }}</th>
        <td class="figure large">
          <span :class="{ blank: line.table === null }">{{ line.table }}</span>
        </td>
        <td v-if="hasPartners" class="minor">{{ line.partners }}</td>
        <td class="minor">{{ line.against }}</td>
      </tr>
    </PaperRows>
  </table>
</template>

<style scoped>
tbody :is(th, td) {
  padding-block: 0.4mm;
}

tbody th {
  width: 30%;
}

.minor {
  font-size: 9.5pt;
}
</style>
