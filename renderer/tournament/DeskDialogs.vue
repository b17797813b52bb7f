<script setup lang="ts">
import { computed } from 'vue';
import type { Overview } from '#club/tournaments/views/overview';
import { dotted, say, t } from '@/app/words';
import QuickResult from '@/sheet/QuickResult.vue';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import DateDialog from './DateDialog.vue';
import LineUpDialog from './entrants/LineUpDialog.vue';
import EntrantMatches from './standings/EntrantMatches.vue';
import { useTournament } from './store';
import ForfeitDialog from './tables/ForfeitDialog.vue';
import { matchName } from './wording';

defineProps<{ overview: Overview }>();

const desk = useTournament();
const match = computed(() =>
  desk.dialog && 'match' in desk.dialog ? desk.dialog.match : undefined,
);

const resultTitle = computed(() => {
  if (!match.value) return '';
  const { table, roundName, status } = match.value;
  const place = [table !== null && t('tournament.table', { number: table }), say(roundName)];
  const what = status === 'finished' ? 'correctTitle' : 'title';
  return t(`tournament.result.${what}`, { place: dotted(place) });
});

function close(): void {
  desk.dialog = undefined;
}
</script>

<template>
  <AppDialog v-if="desk.dialog?.kind === 'matches'" wide :title="desk.dialog.name" @close="close">
    <EntrantMatches :overview :entrant-id="desk.dialog.entrantId" />
    <template #buttons>
      <AppButton @click="close">{{ t('app.close') }}</AppButton>
    </template>
  </AppDialog>
  <LineUpDialog
    v-else-if="desk.dialog?.kind === 'line-ups'"
    :match-id="desk.dialog.matchId"
    @close="close"
  />
  <template v-else-if="match">
    <AppDialog v-if="desk.dialog?.kind === 'result'" :title="resultTitle" @close="close">
      <QuickResult :match-id="match.id" @saved="close" @cancel="close">
        <AppButton class="apart" :to="`/sheet/${match.id}`">{{
          t('tournament.match.openSheet')
        }}</AppButton>
        <AppButton @click="close">{{ t('app.cancel') }}</AppButton>
      </QuickResult>
    </AppDialog>
    <ForfeitDialog v-else-if="desk.dialog?.kind === 'forfeit'" :match @close="close" />
    <DateDialog
      v-else
      :title="matchName(match)"
      :action="t('tournament.fixtures.postponeAction')"
      :date="match.date ?? overview.today"
      :save="(form, date) => form.send('tournaments.postpone', { matchId: match?.id ?? 0, date })"
      @close="close"
    />
  </template>
</template>

<style scoped>
.apart {
  margin-right: auto;
}
</style>
