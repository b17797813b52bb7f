<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { TableView } from '#club/play/view';
import type { Seat } from '#engine/game/seats';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import MatchSummary from './advice/MatchSummary.vue';
import { provideCompany } from './company';
import GameEnding from './ending/GameEnding.vue';
import { useEnding } from './ending/ending';
import CardFelt from './felt/CardFelt.vue';
import DealCount from './felt/DealCount.vue';
import DealerDraw from './felt/DealerDraw.vue';
import FeltPanel from './felt/FeltPanel.vue';
import TableMiddle from './felt/TableMiddle.vue';
import TableTop from './felt/TableTop.vue';
import TrickPile from './felt/TrickPile.vue';
import PlayLayout from './PlayLayout.vue';
import { playSound } from './sound/play-sound';
import { useTable } from './store';
import TableSide from './TableSide.vue';
import CallPicker from './turn/CallPicker.vue';
import FootNotice from './turn/FootNotice.vue';
import { ignoreSecondClick, useTurnKeys } from './turn/keys';
import NextStep from './turn/NextStep.vue';
import PartnerOpinion from './turn/PartnerOpinion.vue';
import PlayerTurn from './turn/PlayerTurn.vue';

const { view } = defineProps<{ view: TableView }>();
const table = useTable();
const lastLooking = computed<Seat | undefined>((before) => view.looking ?? before);
const game = computed(() => view.sheet.games[(view.game || view.sheet.currentGame) - 1]);
const company = provideCompany(() => ({
  rules: game.value?.terms.rules ?? view.sheet.rules,
  sitters: view.sitters,
  measure: (game.value ?? view.sheet).measure,
  teamNames: view.sheet.sides.map((side) => side.name),
  lastLooking: lastLooking.value,
}));

const isLastTrickShown = ref(false);
watch(
  () => view.step,
  () => (isLastTrickShown.value &&= view.scene?.offers.length === 0 && !view.scene.count),
);

/** The person for whom the curtain waits. */
const awaited = computed(() => {
  const { due, sitters, looking } = view;
  return due.kind === 'move' && !sitters[due.seat]?.bot && looking === null ? due.seat : null;
});

const isPlaying = computed(() => view.due.kind === 'move' || (!table.isSettled && view.scene));

const isOwnTurn = computed(() => Boolean(view.scene?.offers.length));

/** Someone has taken the laptop to give signs, and must hand it on. */
const isOutOfTurn = computed(
  () => !isOwnTurn.value && view.mayLook.some((seat) => seat === view.looking),
);

const count = computed(() => {
  const { scene, credit, deal } = view;
  const key = scene?.earlierHands
    ? 'truco.countTitle'
    : (`play.count.title.${company.look.game}` as const);
  const title = t(key, { number: deal });
  return scene?.count && table.isSettled ? { scene, credit, title } : null;
});

const ending = useEnding(
  () => view,
  () => table.isSettled,
  isLastTrickShown,
);

watch(
  () => view.deal,
  (deal) => deal > 0 && playSound('dealing'),
);

useTurnKeys(
  () => [view, isOwnTurn.value || table.isSettled],
  () => (isPlaying.value ? `${view.looking}` : 'between deals'),
);
</script>

<template>
  <PlayLayout>
    <CardFelt
      :key="`${view.game}.${view.deal}`"
      :aria-label="t('play.title')"
      :bare="ending.isShown"
      @click.capture="ignoreSecondClick"
    >
      <GameEnding
        v-if="ending.outcome && ending.isShown"
        :view
        :scene="count?.scene"
        :outcome="ending.outcome"
        :is-fresh="ending.isFresh"
      >
        <MatchSummary
          v-if="ending.outcome.isFinal || !view.sheet.tournament"
          :match-id="view.matchId"
          :game="view.game"
        />
      </GameEnding>
      <TableTop
        v-else
        :scene="view.scene"
        :finished-trick="table.finishedTrick"
        :gathering="table.isGathering"
      >
        <template #speech="{ seat }"><PartnerOpinion :seat /></template>
      </TableTop>
      <template v-if="view.scene">
        <CallPicker :scene="view.scene" :suggested="table.suggested" @call="table.move" />
        <TableMiddle v-if="isLastTrickShown && view.scene.lastTrick">
          <FeltPanel
            class="last-trick"
            :title="t('play.lastTrick')"
            @click="isLastTrickShown = false"
          >
            <TrickPile :trick="view.scene.lastTrick" :label="t('play.lastTrick')" />
          </FeltPanel>
        </TableMiddle>
      </template>

      <template #panel>
        <DealerDraw v-if="view.draw" :draw="view.draw" />
        <DealCount v-else-if="count && !ending.isShown" v-bind="count" />
      </template>
      <template #foot>
        <FootNotice
          v-if="awaited !== null"
          curtain
          :text="t('play.curtain', { name: company.seatName(awaited) })"
        >
          <AppButton
            v-if="table.isSettled"
            variant="primary"
            large
            :icon="Eye"
            data-first-choice
            @click="table.look(awaited)"
          >
            {{ t('play.look') }}
          </AppButton>
          <div v-if="table.isSettled && view.mayLook.length > 0" class="others row">
            {{ t('truco.firstLook') }}
            <AppButton v-for="seat in view.mayLook" :key="seat" @click="table.look(seat)">
              <span class="one-line">{{ company.seatName(seat) }}</span>
            </AppButton>
          </div>
        </FootNotice>
        <PlayerTurn
          v-else-if="isPlaying && view.scene"
          :scene="view.scene"
          :suggested="table.suggested"
          :refusal="table.refusal"
          :is-held-up="isOutOfTurn"
          @move="table.move"
          @sign="table.sign"
        >
          <AppButton v-if="isOutOfTurn" variant="primary" data-first-choice @click="table.open">
            {{ t('truco.handOn') }}
          </AppButton>
          <AppButton v-if="table.isStalled" variant="primary" @click="table.open">
            {{ t('play.tryAgain') }}
          </AppButton>
        </PlayerTurn>
        <NextStep v-else-if="!view.draw || view.due.kind !== 'deal' || table.isStalled" :view>
          <AppButton v-if="ending.outcome" large @click="ending.toggle">
            {{ t(ending.isShown ? `play.end.lastDeal.${company.look.game}` : 'play.end.result') }}
          </AppButton>
        </NextStep>
      </template>
    </CardFelt>

    <template #side>
      <TableSide v-model:last-trick="isLastTrickShown" :view :game />
    </template>
  </PlayLayout>
</template>

<style scoped>
.others {
  flex-basis: 100%;
  justify-content: center;
  font-size: var(--text-sm);
}

.others > .button {
  max-width: 13cqw;
  padding-inline: var(--space-2);
}

.last-trick {
  --beat: 0ms;
  --card-width: min((100cqh - 3.5em) / 3.4, 9cqw);
  align-items: center;
  min-width: calc(var(--card-width) * 4.8);
}
</style>
