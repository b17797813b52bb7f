<!-- The baize of a table that stores nothing. Its slot is the foot, once the deal is over. -->
<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CardFelt from '../felt/CardFelt.vue';
import DealCount from '../felt/DealCount.vue';
import TableTop from '../felt/TableTop.vue';
import CallPicker from '../turn/CallPicker.vue';
import { ignoreSecondClick, useTurnKeys } from '../turn/keys';
import PlayerTurn from '../turn/PlayerTurn.vue';
import type { TrialTable } from './trial';

const { trial } = defineProps<{ trial: TrialTable }>();
const isStalled = computed(() => trial.refusal && trial.view?.due !== trial.view?.seat);

useTurnKeys(
  () => trial.view,
  () => trial.isOver,
);
</script>

<template>
  <CardFelt v-if="trial.view" :aria-label="t('play.title')" @click.capture="ignoreSecondClick">
    <TableTop
      :scene="trial.view.scene"
      :finished-trick="trial.finishedTrick"
      :gathering="trial.isGathering"
    />
    <CallPicker :scene="trial.view.scene" @call="trial.move" />
    <template #panel>
      <DealCount v-if="trial.isOver" :scene="trial.view.scene" :credit="trial.view.credit" />
    </template>
    <template #foot>
      <slot v-if="trial.isOver" />
      <PlayerTurn
        v-else
        :scene="trial.view.scene"
        :refusal="trial.refusal"
        @move="trial.move"
        @sign="trial.move"
      >
        <AppButton v-if="isStalled" variant="primary" @click="trial.resume">
          {{ t('play.tryAgain') }}
        </AppButton>
        <template #card="{ card }"><slot name="card" :card /></template>
      </PlayerTurn>
    </template>
  </CardFelt>
</template>
