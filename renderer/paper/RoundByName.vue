<!-- Everyone in alphabetical order, so that each can find their own table. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { EntrantName } from '#club/tournaments/views/heading';
import type { RoundView } from '#club/tournaments/views/round';
import { formats, t } from '@/app/words';

const { round } = defineProps<{ round: RoundView }>();

function linesOf(entrants: readonly EntrantName[]): { name: string; partners: string }[] {
  const names = entrants.flatMap(({ name, people }) =>
    people.length > 0 ? people.map((person) => person.name) : [name],
  );
  return names.map((name, index) => ({ name, partners: names.toSpliced(index, 1).join(' / ') }));
}

const lines = computed(() => {
  const playing = round.matches.flatMap(({ sides, table }) =>
    sides.flatMap((side) => {
      const others = sides.filter((other) => other !== side);
      const against = others.map((other) => other.name ?? '…').join('; ');
      return linesOf(side.entrants).map((line) => ({ ...line, table, against }));
    }),
  );
  const idle = round.idle.flatMap(({ kind, entrant }) =>
    linesOf([entrant]).map((line) => ({
      ...line,
      table: '–',
      against: t(`tournament.idle.${kind}`),
    })),
  );
  return [...playing, ...idle].sort((a, b) => formats().compareNames(a.name, b.name));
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
    <tbody>
      <tr v-for="(line, index) in lines" :key="index">
        <th scope="row">{{ line.name }}</th>
        <td class="figure large">
          <span :class="{ blank: line.table === null }">{{ line.table }}</span>
        </td>
        <td v-if="hasPartners" class="minor">{{ line.partners }}</td>
        <td class="minor">{{ line.against }}</td>
      </tr>
    </tbody>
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
