<!-- A game move by move, with every hand face up. -->
<script setup lang="ts">
import {
  ArrowLeft,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Download,
} from '@lucide/vue';
import { computed } from 'vue';
import type { ReplayView } from '#club/play/replay';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { t } from '@/app/words';
import { describeRules } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import ReviewButton from './advice/ReviewButton.vue';
import TryAgainButton from './advice/TryAgainButton.vue';
import { moveText } from './announcements';
import { provideCompany } from './company';
import CardFelt from './felt/CardFelt.vue';
import CardRow from './felt/CardRow.vue';
import DealCount from './felt/DealCount.vue';
import TableCard from './felt/TableCard.vue';
import TableTop from './felt/TableTop.vue';
import PlayLayout from './PlayLayout.vue';
import { useReplayPosition } from './replay-position';
import RunningSheet from './RunningSheet.vue';

interface StoredGame {
  readonly matchId: number;
  readonly game: number;
}

const { view, source } = defineProps<{
  view: ReplayView;
  /** Null for the record that was opened last. */
  source: StoredGame | null;
}>();
const emit = defineEmits<{ show: [deal: number] }>();

const company = provideCompany(() => ({ ...view, teamNames: view.total.map(() => null) }));

const { step, moves, go, stepBy } = useReplayPosition(
  () => view,
  (deal) => emit('show', deal),
);
const frame = computed(() => view.frames[Math.min(step.value, moves.value)]);
const nearHand = computed(() => company.inOrder(frame.value?.hands[company.nearSeat] ?? []));
const aside = computed(() =>
  company.look.hasCardAside?.(view.rules) ? (view.stock[0] ?? null) : null,
);
const isCounting = computed(() => step.value > moves.value);

const finishedTrick = computed(() => {
  const { made, scene } = frame.value ?? {};
  const isJustFinished = made?.move.kind === 'play' && scene?.trick.length === 0;
  return isJustFinished && !isCounting.value ? scene.lastTrick : null;
});

const caption = computed((): string => {
  const made = frame.value?.made;
  if (isCounting.value) return t('play.replay.count');
  if (!made) return t('play.replay.dealt');
  const move = moveText(made.move, company);
  return `${company.seatName(made.seat)}: ${made.move.kind === 'sign' ? t('truco.signed', { move }) : move}`;
});

async function exportRecord(game: StoredGame): Promise<void> {
  const saved = await send('records.export', game);
  if (saved.ok && saved.value) notify(t('play.replay.exported', { file: saved.value }));
}
</script>

<template>
  <PlayLayout>
    <CardFelt v-if="frame" :key="view.deal" class="replay" :aria-label="t('play.replay.title')">
      <TableTop :scene="{ ...frame.scene, aside }" :hands="frame.hands" :finished-trick />
      <template #panel>
        <DealCount
          v-if="isCounting"
          :scene="frame.scene"
          :credit="view.credits[view.deal - 1] ?? []"
          :title="t(`play.count.title.${company.look.game}`, { number: view.deal })"
        />
      </template>
      <template #foot>
        <CardRow v-if="nearHand.length > 0" :aria-label="company.seatName(company.nearSeat)">
          <li v-for="card in nearHand" :key="card"><TableCard :card /></li>
        </CardRow>
      </template>
      <template #rail>
        <div class="controls">
          <p class="one-line" role="status">{{ caption }}</p>
          <AppButton :icon="ChevronFirst" :label="t('play.replay.first')" @click="go(view.deal)" />
          <AppButton :icon="ChevronLeft" :label="t('play.replay.previous')" @click="stepBy(-1)" />
          <AppButton :icon="ChevronRight" variant="primary" @click="stepBy(1)">
            {{ t('play.replay.next') }}
          </AppButton>
          <AppButton
            :icon="ChevronLast"
            :label="t('play.replay.last')"
            @click="go(view.deal, Infinity)"
          />
          <p>{{ t('play.replay.position', { move: Math.min(step, moves), moves }) }}</p>
        </div>
      </template>
    </CardFelt>

    <template #side>
      <RunningSheet
        :title="t('play.replay.title')"
        :subtitle="describeRules(view.rules, view.onPaper)"
        :credits="view.credits"
        :totals="view.total"
        :shown-deal="view.deal"
        @show="go"
      />
      <ReviewButton :source :deal="view.deal" />
      <TryAgainButton :source :view :step />
      <AppButton v-if="source" :icon="Download" @click="exportRecord(source)">
        {{ t('play.replay.export') }}
      </AppButton>
      <AppButton :icon="ArrowLeft" @click="$router.back()">{{ t('app.back') }}</AppButton>
    </template>
  </PlayLayout>
</template>

<style scoped>
.replay {
  --hand-height: 12.5cqh;
  --above-hand: 16px;
}

.controls {
  display: grid;
  grid-template-columns: minmax(0, 1fr) repeat(4, auto) minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2);
  margin: 0 var(--space-3) var(--space-2);
}

.controls p:first-child {
  font-weight: 600;
  text-align: right;
}
</style>
