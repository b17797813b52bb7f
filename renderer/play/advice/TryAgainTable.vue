<!-- A deal played on from one of its moves, with what each choice costs. -->
<script setup lang="ts">
import { ArrowLeft, RotateCcw, Undo2 } from '@lucide/vue';
import { computed, shallowReactive, watch } from 'vue';
import type { TryAgainView } from '#api/advice';
import type { Costs } from '#club/advice/trial';
import type { Card } from '#engine/cards/card';
import { say, t } from '@/app/words';
import { formatScores } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import { moveText } from '../announcements';
import { provideCompany } from '../company';
import PlayLayout from '../PlayLayout.vue';
import RankButton from '../RankButton.vue';
import SideNotes from '../SideNotes.vue';
import FootNotice from '../turn/FootNotice.vue';
import { useAnalysis } from './analysis';
import AnalysisProgress from './AnalysisProgress.vue';
import CoachSays from './CoachSays.vue';
import CostMark from './CostMark.vue';
import SeatChoice from './SeatChoice.vue';
import type { TrialTable } from './trial';
import TrialFelt from './TrialFelt.vue';
import { trialPath, type TrialStart } from './try-again';
import { costUnit } from './wording';

const { view, start } = defineProps<{
  trial: TrialTable;
  view: TryAgainView;
  start: TrialStart;
}>();

const company = provideCompany(() => ({
  ...view,
  teamNames: view.credit.map(() => null),
  lastLooking: view.seat,
}));

const costs = useAnalysis('advice.costs');
/** By the number of moves before each of the seat's turns. */
const turns = shallowReactive(new Map<number, Costs>());

async function weigh(): Promise<void> {
  const { due, seat, moves } = view;
  costs.cancel();
  for (const turn of turns.keys()) if (turn >= moves.length) turns.delete(turn);
  if (due !== seat) return;
  const weighed = await costs.run({ ...start, moves });
  if (weighed) turns.set(moves.length, weighed);
}
watch(() => view, weigh, { immediate: true });

/** The seat's last move that was weighed, if it was a mistake. */
const blunder = computed(() => {
  const turn = Math.max(...[...turns.keys()].filter((each) => each < view.moves.length));
  const made = turns.get(turn)?.moves.find(({ texts }) => texts.includes(view.moves[turn] ?? ''));
  return made?.mistake ? { move: made.move, reason: made.mistake.reason } : undefined;
});

const spoken = computed(() => costs.result?.moves.filter(({ move }) => move.kind !== 'play') ?? []);

function costOf(card: Card): Costs['moves'][number] | undefined {
  return costs.result?.moves.find(({ move }) => move.kind === 'play' && move.card === card);
}
</script>

<template>
  <PlayLayout>
    <TrialFelt :trial>
      <template #card="{ card }">
        <CostMark v-if="costOf(card)" class="on-card" :weighed="costOf(card)!" />
      </template>
      <FootNotice>
        <AppButton variant="primary" large data-first-choice @click="trial.restart">
          {{ t('coach.try.restart') }}
        </AppButton>
      </FootNotice>
    </TrialFelt>

    <template #side>
      <SideNotes class="costs" :title="t('coach.try.title')">
        <dl v-if="trial.isOver" role="status">
          <dt>{{ t('coach.try.now') }}</dt>
          <dd>{{ formatScores(view.credit, view.measure) }}</dd>
          <template v-if="view.before">
            <dt>{{ t('coach.same.played') }}</dt>
            <dd>{{ formatScores(view.before, view.measure) }}</dd>
          </template>
        </dl>

        <CoachSays
          v-if="blunder"
          tone="cups"
          :title="t('advice.review.made', { move: moveText(blunder.move, company) })"
          :text="say(blunder.reason)"
        />
        <AnalysisProgress :analysis="costs" :label="t('advice.hint.thinking')" />
        <template v-if="costs.result">
          <CoachSays
            tone="clubs"
            :title="t('coach.try.best', { move: moveText(costs.result.best.move, company) })"
            :text="say(costs.result.best.reason)"
          />
          <p v-if="costs.result.moves.length > 1" class="muted">
            {{ t(`coach.try.legend.${costUnit(costs.result.best.move, company)}`) }}
          </p>
          <ul v-if="spoken.length > 0">
            <li v-for="weighed in spoken" :key="weighed.texts[0]">
              {{ moveText(weighed.move, company) }} <CostMark :weighed />
            </li>
          </ul>
        </template>
        <AppButton v-else-if="view.due === view.seat && !costs.isRunning" @click="weigh">
          {{ t('coach.try.weigh') }}
        </AppButton>

        <p class="unstored muted">{{ t('coach.try.unstored') }}</p>
        <SeatChoice
          :model-value="start.seat"
          @update:model-value="$router.replace(trialPath({ ...start, seat: $event }))"
        />
      </SideNotes>
      <div class="tools">
        <AppButton :icon="Undo2" :disabled="!trial.canTakeBack" @click="trial.takeBack">
          {{ t('play.takeBack') }}
        </AppButton>
        <AppButton :icon="RotateCcw" :disabled="!trial.canTakeBack" @click="trial.restart">
          {{ t('coach.try.restart') }}
        </AppButton>
        <RankButton />
        <AppButton :icon="ArrowLeft" @click="$router.back()">{{ t('app.back') }}</AppButton>
      </div>
    </template>
  </PlayLayout>
</template>

<style scoped>
.notes.costs {
  padding: var(--space-3);
  font-size: var(--text-sm);
}

.unstored {
  margin-top: auto;
}

li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  padding-block: var(--space-1);
  border-top: 1px solid var(--rule);
}

dd {
  margin: 0 0 var(--space-2);
  font-size: var(--text-xl);
  font-weight: 700;
}

.cost.on-card {
  position: absolute;
  bottom: 22%;
  left: var(--space-1);
}

.tools {
  display: grid;
  gap: var(--space-2);
}
</style>
