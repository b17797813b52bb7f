<!-- The list of entrants, before the start and after it. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { EntrantLine, EntrantsView } from '#club/tournaments/views/entrants';
import type { Overview } from '#club/tournaments/views/overview';
import { send } from '@/app/send';
import { dotted, formats, say, t } from '@/app/words';
import DuesMark from '@/members/DuesMark.vue';
import AppBadge from '@/ui/AppBadge.vue';
import AppButton from '@/ui/AppButton.vue';
import { isFirstClick } from '@/ui/clicks';
import LongList from '@/ui/LongList.vue';
import ArrangedBadges from './ArrangedBadges.vue';
import EntrantMenu from './EntrantMenu.vue';
import TickBox from './TickBox.vue';

const { view, overview } = defineProps<{ view: EntrantsView; overview: Overview }>();

const isStarted = computed(() => overview.next.kind !== 'start');
const hasCheckIn = computed(() => overview.evening !== null);

/** While the list is being made its latest entry comes first, unless its order is the seeding. */
const rows = computed(() => {
  const numbered = view.entrants.map((entrant, index) => ({ entrant, number: index + 1 }));
  return isStarted.value || view.seeded ? numbered : numbered.toReversed();
});

function checkIn({ id }: EntrantLine, present: boolean): Promise<unknown> {
  return send('tournaments.checkIn', { tournamentId: overview.id, entrantIds: [id], present });
}

/** Where a tick does not say it all, as after single players who had paid are put into teams. */
function showsSumPaid({ paidCents, feeCents, complete }: EntrantLine): boolean {
  return paidCents > 0 && (!complete || paidCents !== feeCents);
}

function peopleOf({ people, teamName }: EntrantLine): string {
  const guest = t('tournament.entrants.guest');
  if (teamName === null) return people.some(({ status }) => status === 'guest') ? guest : '';
  return people
    .map(({ name, status }) => (status === 'guest' ? `${name} (${guest})` : name))
    .join(' / ');
}
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th class="number narrow">{{ t('tournament.entrants.number') }}</th>
        <th>{{ t('tournament.standings.name') }}</th>
        <th v-if="hasCheckIn" class="narrow">{{ t('tournament.entrants.here') }}</th>
        <th v-if="view.feeCents > 0" class="narrow">{{ t('tournament.entrants.paid') }}</th>
        <td class="narrow" />
      </tr>
    </thead>
    <LongList
      v-slot="{ item: { entrant, number } }"
      :items="rows"
      :key-of="(row) => row.entrant.id"
    >
      <tr>
        <td class="number muted">{{ number }}</td>
        <th scope="row">
          <div class="who">
            <strong :class="{ muted: entrant.withdrawn }">{{ entrant.name }}</strong>
            <span class="muted">{{ peopleOf(entrant) }}</span>
            <AppBadge v-if="!entrant.complete" tone="coins">
              {{ t('tournament.entrants.noPartner') }}
            </AppBadge>
            <AppBadge v-if="entrant.withdrawn">{{ t('tournament.entrants.withdrawn') }}</AppBadge>
            <AppBadge v-if="entrant.fixedTable" tone="swords">
              {{ t('tournament.fixedTable.badge', { table: entrant.fixedTable }) }}
            </AppBadge>
            <ArrangedBadges :overview :entrant-id="entrant.id" />
            <AppBadge v-if="showsSumPaid(entrant)" tone="coins">
              {{
                t('tournament.entrants.paidSoFar', {
                  sum: formats().money(entrant.paidCents, view.currency),
                })
              }}
            </AppBadge>
            <AppBadge v-if="entrant.reentries > 0" tone="swords">
              {{ t('tournament.entrants.paidAgain', { count: entrant.reentries }) }}
            </AppBadge>
            <AppBadge v-for="name in entrant.categories" :key="name" tone="clubs">{{
              name
            }}</AppBadge>
            <DuesMark
              v-if="!overview.finished"
              :people="entrant.people.map(({ id, name }) => ({ personId: id, name }))"
            />
          </div>
          <p v-if="entrant.homeClub || entrant.origins.length > 0" class="origin muted">
            {{ dotted([entrant.homeClub, ...entrant.origins.map(say)]) }}
          </p>
          <p v-for="{ id, points, note } in entrant.penalties" :key="id" class="penalty">
            {{ t('tournament.penalty.badge', { points }) }}: {{ note }}
          </p>
        </th>
        <td v-if="hasCheckIn" class="tick">
          <TickBox
            v-if="!entrant.withdrawn && entrant.complete"
            :label="`${t('tournament.entrants.here')}: ${entrant.name}`"
            :checked="entrant.present"
            :disabled="overview.finished"
            :save="(present) => checkIn(entrant, present)"
          />
        </td>
        <td v-if="view.feeCents > 0" class="tick">
          <TickBox
            v-if="entrant.complete"
            :label="`${t('tournament.entrants.paid')}: ${entrant.name}`"
            :checked="entrant.paid"
            :save="(paid) => send('tournaments.markPaid', { entrantId: entrant.id, paid })"
          />
        </td>
        <td class="tools narrow">
          <EntrantMenu :entrant :view :overview />
          <AppButton
            v-if="!isStarted"
            variant="quiet"
            :icon="X"
            :label="t('tournament.entrants.remove', { name: entrant.name })"
            @click="
              isFirstClick($event) && send('tournaments.removeEntrant', { entrantId: entrant.id })
            "
          />
        </td>
      </tr>
    </LongList>
  </table>
</template>

<style scoped>
thead td {
  border-bottom: 2px solid var(--ink);
}

tbody th {
  font-weight: 400;
  overflow-wrap: anywhere;
}

.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
}

.who strong {
  font-weight: 600;
}

.origin {
  font-size: var(--text-sm);
}

.penalty {
  color: var(--cups-ink);
  font-size: var(--text-sm);
}

.ledger .tick,
.ledger .tools {
  padding: 0;
}
</style>
