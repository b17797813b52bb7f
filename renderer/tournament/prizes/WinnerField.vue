<!-- Names the winner of a prize that the results do not decide: an entrant, or one of its people. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { NamedWinner } from '#club/tournaments/prizes';
import type { NamedAward } from '#club/tournaments/views/prizes';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { formats, t } from '@/app/words';
import SelectField from '@/ui/SelectField.vue';
import type { Option } from '@/ui/vocabulary';

const { tournamentId, award } = defineProps<{ tournamentId: number; award: NamedAward }>();

const { data: entries } = liveQuery('tournaments.entrants', () => ({ tournamentId }));

const options = computed((): Option<NamedWinner>[] => {
  const entrants = entries.value?.entrants ?? [];
  const inOrder = (list: Option<NamedWinner>[]): Option<NamedWinner>[] =>
    list.sort((a, b) => formats().compareNames(a.label, b.label));
  const people = entrants.flatMap((entrant) =>
    entrant.people.filter(({ name }) => name !== entrant.name),
  );
  const all = [
    { value: null, label: t('prizes.list.nobodyYet') },
    ...inOrder(entrants.map(({ id, name }) => ({ value: { entrantId: id }, label: name }))),
    ...inOrder(people.map(({ id, name }) => ({ value: { personId: id }, label: name }))),
  ];
  // Someone who has since been substituted is still the winner.
  const isListed = all.some(({ value }) => JSON.stringify(value) === JSON.stringify(award.winner));
  return isListed ? all : [...all, { value: award.winner, label: award.name ?? '' }];
});

function choose(winner: NamedWinner): void {
  void send('prizes.nameWinner', { prizeId: award.prizeId, winner: winner && { ...winner } });
}
</script>

<template>
  <SelectField
    hide-label
    :label="award.title"
    :options
    :model-value="award.winner"
    @update:model-value="choose"
  />
</template>
