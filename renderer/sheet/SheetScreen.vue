<script setup lang="ts">
import { Eraser, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { liveQuery } from '@/app/live-query';
import { notify } from '@/app/notices';
import { routeId } from '@/app/screen-store';
import { send } from '@/app/send';
import { dotted, explain, formats, say, t } from '@/app/words';
import SheetPictures from '@/pictures/SheetPictures.vue';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import NoteBox from '@/ui/NoteBox.vue';
import PrintButton from '@/ui/PrintButton.vue';
import GameOver from './GameOver.vue';
import GameTabs from './GameTabs.vue';
import PlayLinks from './PlayLinks.vue';
import SheetPanel from './SheetPanel.vue';
import SheetPaper from './SheetPaper.vue';
import { useShownGame } from './shown-game';
import { describeRules } from '@/score/wording';

const router = useRouter();
const matchId = routeId('matchId');
const { data: sheet, refusal } = liveQuery('sheets.view', () => ({ matchId }));
const { number, game } = useShownGame(sheet);
const corrected = ref<number | null>(null);

const title = computed(() => {
  const { tournament, table, roundName } = sheet.value ?? {};
  if (!tournament) return t(sheet.value ? 'sheet.friendly.title' : 'sheet.title');
  return dotted([table && t('sheet.table', { table }), roundName && say(roundName)]);
});

const subtitle = computed(() => {
  if (!sheet.value || !game.value) return undefined;
  const { tournament, date } = sheet.value;

  const left = game.value.dealsLeft;
  return dotted([
    tournament?.name,
    date && formats().date(date),
    describeRules(game.value.terms.rules, game.value.onPaper),
    game.value.state === 'playing' && left && t('sheet.status.deals-left', { count: left }),
  ]);
});

/** Where the user came from, or else where the match belongs. */
const back = computed((): string => {
  const before: unknown = router.options.history.state.back;
  if (typeof before === 'string' && !/^\/(sheet|play)\//.test(before)) return before;
  return sheet.value?.tournament ? `/tournament/${sheet.value.tournament.id}` : '/friendly';
});

const actions = computed(() => [
  !sheet.value?.lock && {
    label: t('sheet.other.clear'),
    icon: Eraser,
    disabled: sheet.value?.state === 'blank',
    run: () => send('sheets.clear', { matchId }),
  },
  !sheet.value?.tournament && { label: t('sheet.other.delete'), icon: Trash2, run: deleteFriendly },
]);

async function deleteFriendly(): Promise<void> {
  if (!(await send('friendlies.delete', { matchId })).ok) return;
  notify(t('sheet.friendly.deleted'));
  await router.replace('/friendly');
}
</script>

<template>
  <SheetPictures v-slot="{ button }" :match-id>
    <AppPage v-if="sheet || refusal" class="screen" :title :subtitle :back>
      <template v-if="sheet" #actions>
        <component :is="button" />
        <PlayLinks :sheet />
        <PrintButton :to="`/paper/sheet/${matchId}`" />
        <ActionMenu v-if="actions.some(Boolean)" :label="t('sheet.more')" compact :actions />
      </template>

      <NoteBox v-if="refusal" tone="cups">{{ explain(refusal) }}</NoteBox>
      <div v-else-if="sheet && game" class="columns">
        <div class="left stack">
          <GameTabs v-model="number" :sheet />
          <SheetPaper
            class="sheet"
            :sheet
            :game
            :editable="!sheet.lock"
            :marked="corrected"
            @correct="corrected = $event"
          />
        </div>

        <div v-if="sheet.lock" class="stack">
          <GameOver v-if="sheet.state === 'finished' && sheet.lock !== 'no-contest'" :sheet :game />
          <NoteBox :tone="sheet.lock === 'damaged' ? 'cups' : 'swords'">
            {{ t(`sheet.errors.locked-${sheet.lock}`) }}
          </NoteBox>
          <AppButton
            v-if="sheet.lock === 'damaged'"
            @click="send('sheets.dropDamagedRows', { matchId })"
          >
            {{ t('sheet.mend') }}
          </AppButton>
        </div>
        <SheetPanel
          v-else
          v-model:corrected="corrected"
          :sheet
          :game
          @resume="number = sheet.currentGame"
        />
      </div>
    </AppPage>
  </SheetPictures>
</template>

<style scoped>
.screen.screen {
  gap: var(--space-3);
  height: 100%;
  padding-block: var(--space-2) var(--space-4);
}

.columns {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(38rem, 50%);
  gap: var(--space-4);
  min-height: 0;
}

.left {
  gap: var(--space-2);
}

.sheet {
  flex: 1;
}

@media (width < 64rem), (height < 32rem) {
  .screen.screen {
    height: auto;
  }

  .columns {
    grid-template: auto / minmax(0, 1fr);
  }
}
</style>
