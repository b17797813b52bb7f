<script setup lang="ts">
import { t } from '@/app/words';
import AnalysisProgress from '@/play/advice/AnalysisProgress.vue';
import AppButton from '@/ui/AppButton.vue';
import NoteBox from '@/ui/NoteBox.vue';
import type { ChosenPlayer } from './player';

defineProps<{ player: ChosenPlayer }>();
</script>

<template>
  <AnalysisProgress :analysis="player.reviewing" :label="t('study.reviewing')" />
  <NoteBox
    v-if="player.chosen && !player.reviewing.isRunning && !player.reviewing.result"
    role="status"
  >
    {{ t('study.stopped') }}
    <template #actions>
      <AppButton @click="player.review">{{ t('study.carryOn') }}</AppButton>
    </template>
  </NoteBox>
</template>
