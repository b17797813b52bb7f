<script setup lang="ts">
import { CalendarPlus, CheckCheck, UserPlus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { dotted, formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import DateDialog from '../DateDialog.vue';
import { countEntrants } from '../wording';
import EntrantTable from './EntrantTable.vue';
import EntryDialog from './EntryDialog.vue';
import TakingsLine from './TakingsLine.vue';

const { overview } = defineProps<{ overview: Overview }>();

const tournamentId = overview.id;
const { data: view } = liveQuery('tournaments.entrants', () => ({ tournamentId }));
const dialog = ref<'entry' | 'evening'>();

const summary = computed(() => {
  const { entrants, entrantSize, squadSize, evening, away } = overview;
  return dotted([
    countEntrants(entrants, squadSize ?? entrantSize),
    evening && t('tournament.entrants.evening', { date: formats().date(evening) }),
    away > 0 && t('tournament.entrants.away', { count: away }),
  ]);
});

function checkInEveryone(): void {
  const entrantIds = [...(view.value?.awaitedIds ?? [])];
  void send('tournaments.checkIn', { tournamentId, entrantIds, present: true });
}
</script>

<template>
  <div v-if="view" class="stack">
    <div class="row spread folds">
      <div>
        <p>{{ summary }}</p>
        <TakingsLine :view />
      </div>
      <div v-if="!overview.finished" class="row">
        <AppButton v-if="overview.away > 0" :icon="CheckCheck" @click="checkInEveryone">
          {{ t('tournament.entrants.everyoneHere') }}
        </AppButton>
        <AppButton v-if="overview.evening" :icon="CalendarPlus" @click="dialog = 'evening'">
          {{ t('tournament.evening.open') }}
        </AppButton>
        <AppButton :icon="UserPlus" @click="dialog = 'entry'">
          {{ t('tournament.entry.late') }}
        </AppButton>
      </div>
    </div>
    <div class="paper">
      <EntrantTable :view :overview />
    </div>

    <EntryDialog
      v-if="dialog === 'entry'"
      :title="t('tournament.entry.late')"
      :text="overview.schedule ? t(`tournament.entry.where.${overview.schedule}`) : undefined"
      :size="overview.squadSize ?? overview.entrantSize"
      :asks-club="view.hasHomeClubs"
      :categories="view.categories"
      :save="(form, entry) => form.send('tournaments.enter', { tournamentId, ...entry })"
      @close="dialog = undefined"
    />
    <DateDialog
      v-if="dialog === 'evening'"
      :title="t('tournament.evening.title')"
      :text="t('tournament.evening.text')"
      :action="t('tournament.evening.action')"
      :date="overview.today"
      :save="(form, date) => form.send('tournaments.startEvening', { tournamentId, date })"
      @close="dialog = undefined"
    />
  </div>
</template>
