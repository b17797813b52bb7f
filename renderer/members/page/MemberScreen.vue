<script setup lang="ts">
import { Crown, ScrollText } from '@lucide/vue';
import { computed } from 'vue';
import { seasonRoute, sheetsRoute } from '@/app/links';
import { liveQuery } from '@/app/live-query';
import { routeId } from '@/app/screen-store';
import { dotted, explain, formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import EmptyState from '@/ui/EmptyState.vue';
import PersonMenu from '../PersonMenu.vue';
import CardTableRecord from './CardTableRecord.vue';
import CompanionTable from './CompanionTable.vue';
import GameResults from './GameResults.vue';
import RegisterCard from './RegisterCard.vue';
import SeasonResults from './SeasonResults.vue';
import TournamentResults from './TournamentResults.vue';

const personId = routeId('personId');
// First, so that their worker runs while the rest is read.
const { data: ratings } = liveQuery('ratings.ofMember', () => ({ personId }), { slow: true });
const { data: profile, refusal } = liveQuery('members.profile', () => ({ personId }));

const subtitle = computed(() => {
  if (!profile.value) return undefined;
  const { person, tournaments } = profile.value;
  const wins = tournaments.filter(({ place }) => place === 1).length;
  return dotted([
    person.nickname && `“${person.nickname}”`,
    (person.status === 'guest' || person.status === 'retired') &&
      t(`members.status.${person.status}`),
    person.joinedOn && t('members.joining.since', { date: formats().date(person.joinedOn) }),
    tournaments.length > 0 && t('members.page.played', { count: tournaments.length }),
    wins > 0 && t('members.page.wins', { count: wins }),
  ]);
});

const hasResults = computed(() => {
  const { games = [], tournaments = [], seasons = [] } = profile.value ?? {};
  return games.length + tournaments.length + seasons.length > 0;
});
</script>

<template>
  <AppPage
    v-if="profile"
    :title="profile.person.name || t('members.page.anonymous')"
    :subtitle
    back="/members"
    :back-label="t('app.places.members')"
  >
    <template #actions>
      <AppButton
        v-if="hasResults"
        variant="primary"
        :icon="ScrollText"
        :to="sheetsRoute({ person: personId })"
      >
        {{ t('members.page.sheets') }}
      </AppButton>
      <PersonMenu :person="profile.person" />
    </template>

    <ul v-if="profile.titles.length > 0" class="titles row" :aria-label="t('members.page.titles')">
      <li v-for="({ seasonId, title, year }, index) in profile.titles" :key="index">
        <RouterLink :to="seasonId ? seasonRoute(seasonId) : '/standings/honours'">
          <Crown aria-hidden="true" />
          {{ title.includes(`${year}`) ? title : `${title} ${year}` }}
        </RouterLink>
      </li>
    </ul>

    <RegisterCard v-if="profile.person.status !== 'anonymous'" :person="profile.person" />

    <EmptyState
      v-if="!hasResults"
      :title="t('members.page.empty.title')"
      :text="t('members.page.empty.text')"
    />
    <div v-else class="abreast">
      <div class="stack">
        <GameResults
          v-for="tally in profile.games"
          :key="tally.game"
          :tally
          :rating="ratings?.find(({ game }) => game === tally.game)"
        />
        <TournamentResults v-if="profile.tournaments.length > 0" :results="profile.tournaments" />
      </div>
      <div class="stack">
        <SeasonResults v-if="profile.seasons.length > 0" :person-id :results="profile.seasons" />
        <CompanionTable
          v-if="profile.partners.length > 0"
          kind="partner"
          :person-id
          :rows="profile.partners"
        />
        <CompanionTable
          v-if="profile.rivals.length > 0"
          kind="rival"
          :person-id
          :rows="profile.rivals"
        />
      </div>
    </div>
    <CardTableRecord :person-id />
  </AppPage>
  <EmptyState v-else-if="refusal" :title="explain(refusal)">
    <AppButton variant="primary" to="/members">{{ t('app.places.members') }}</AppButton>
  </EmptyState>
</template>

<style scoped>
.titles a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  padding: 0 var(--space-4);
  border: 3px double var(--coins);
  border-radius: var(--radius);
  background: var(--coins-wash);
  color: var(--coins-ink);
  font: 600 var(--text-md) var(--font-heading);
  text-decoration: none;
}

.abreast :deep(td:not(.number, .narrow)) {
  overflow-wrap: anywhere;
}
</style>
