<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { TableView } from '#club/play/view';
import type { Seat } from '#engine/game/seats';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { provideCompany } from './company';
import CardFelt from './felt/CardFelt.vue';
import DealCount from './felt/DealCount.vue';
import DealerDraw from './felt/DealerDraw.vue';
import FeltPanel from './felt/FeltPanel.vue';
import TableTop from './felt/TableTop.vue';
import TrickPile from './felt/TrickPile.vue';
import PlayLayout from './PlayLayout.vue';
import { useTable } from './store';
import TableSide from './TableSide.vue';
import CallPicker from './turn/CallPicker.vue';
import FootNotice from './turn/FootNotice.vue';
import { ignoreSecondClick, useTurnKeys } from './turn/keys';
import NextStep from './turn/NextStep.vue';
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
useTurnKeys(() => [view, isOwnTurn.value || table.isSettled]);
</script>

<template>
  <PlayLayout>
    <CardFelt
      :key="`${view.game}.${view.deal}`"
      :aria-label="t('play.title')"
      @click.capture="ignoreSecondClick"
    >
      <TableTop
        :scene="view.scene"
        :finished-trick="table.finishedTrick"
        :gathering="table.isGathering"
      />
      <DealerDraw v-if="view.draw" :draw="view.draw" />
      <template v-if="view.scene">
        <DealCount
          v-if="view.scene.count && table.isSettled"
          :count="view.scene.count"
          :scene="view.scene"
          :credit="view.credit"
          :title="t(`play.count.title.${company.look.game}`, { number: view.deal })"
        />
        <CallPicker
          v-if="view.scene.task === 'call' && view.scene.offers.length > 0"
          :scene="view.scene"
          :suggested="table.suggested"
          @call="table.move"
        />
        <FeltPanel
          v-if="isLastTrickShown && view.scene.lastTrick"
          class="last-trick"
          :title="t('play.lastTrick')"
          @click="isLastTrickShown = false"
        >
          <TrickPile :trick="view.scene.lastTrick" :label="t('play.lastTrick')" />
        </FeltPanel>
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
            @click="table.look"
          >
            {{ t('play.look') }}
          </AppButton>
        </FootNotice>
        <PlayerTurn
          v-else-if="isPlaying && view.scene"
          :scene="view.scene"
          :suggested="table.suggested"
          :refusal="table.refusal"
          @move="table.move"
        >
          <AppButton v-if="table.isStalled" variant="primary" @click="table.open">
            {{ t('play.tryAgain') }}
          </AppButton>
        </PlayerTurn>
        <NextStep v-else-if="!view.draw || view.due.kind !== 'deal' || table.isStalled" :view />
      </template>
    </CardFelt>

    <template #side>
      <TableSide v-model:last-trick="isLastTrickShown" :view />
    </template>
  </PlayLayout>
</template>

<style scoped>
.last-trick {
  --beat: 0ms;
  align-items: center;
  min-width: calc(var(--card-width) * 4.4);
}
</style>
