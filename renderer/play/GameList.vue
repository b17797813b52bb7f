<!-- Games of the card table, each with the way back to it. It draws nothing when there are none. -->
<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import type { SheetView } from '#club/sheets/view';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { dotted, formats, t } from '@/app/words';
import { describeRules, formatScores, sideNames } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';

defineProps<{ title: string; sheets: readonly SheetView[] }>();

/** Where the bots are all of one level, it is said once. */
function soleLevel({ sides }: SheetView): string | undefined {
  const [level, other] = new Set(
    sides.flatMap(({ players }) => players.flatMap(({ bot }) => bot ?? [])),
  );
  return level && !other ? t(`play.levels.${level}`) : undefined;
}

function namesOf(sheet: SheetView): string {
  return sideNames({ ...sheet, isLevelGiven: soleLevel(sheet) !== undefined }).join(' – ');
}

function detailsOf(sheet: SheetView): string {
  const game = sheet.games[sheet.currentGame - 1];
  return dotted([
    game?.totals && formatScores(game.totals, game.measure),
    soleLevel(sheet),
    describeRules(sheet.rules, sheet.onPaper),
    sheet.date && formats().date(sheet.date, 'short'),
  ]);
}

async function abandon({ matchId }: SheetView): Promise<void> {
  if ((await send('friendlies.delete', { matchId })).ok) notify(t('sheet.friendly.deleted'));
}
</script>

<template>
  <section v-if="sheets.length > 0" class="paper">
    <h2>{{ title }}</h2>
    <ul>
      <li v-for="sheet in sheets" :key="sheet.matchId">
        <div>
          <div class="names few-lines">{{ namesOf(sheet) }}</div>
          <div class="muted">{{ detailsOf(sheet) }}</div>
        </div>
        <AppButton v-if="sheet.state === 'finished'" :to="`/play/replay/${sheet.matchId}/1`">
          {{ t('play.replay.open') }}
        </AppButton>
        <AppButton v-else :to="`/play/match/${sheet.matchId}`">
          {{ t('play.recent.resume') }}
        </AppButton>
        <AppButton
          v-if="sheet.state !== 'finished' && !sheet.tournament"
          variant="quiet"
          :icon="Trash2"
          :label="t('play.recent.abandon')"
          @click="abandon(sheet)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) 0;
  font-size: var(--text-sm);
}

li + li {
  border-top: 1px solid var(--rule);
}

.names {
  font-weight: 600;
}
</style>
