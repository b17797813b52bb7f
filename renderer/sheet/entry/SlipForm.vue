<!-- A game's final score from a paper slip, or only who won. -->
<script setup lang="ts">
import { Clock } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { GameView, SheetView } from '#club/sheets/view';
import { parseThirds, type ScoreUnit } from '#engine/thirds';
import { isCountedInThirds } from '#engine/vocabulary';
import type { Outcome } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import CheckField from '@/ui/CheckField.vue';
import { useForm } from '@/ui/form';
import { formatScore, hasSeveralGames, otherSpelling, sideNames } from '@/score/wording';
import { moveToNextField } from '@/score/enter-key';
import ScoreField from '@/score/ScoreField.vue';
import UnitSwitch from '@/score/UnitSwitch.vue';

const { sheet, game } = defineProps<{ sheet: SheetView; game: GameView }>();
const emit = defineEmits<{ sending: [outcome: Promise<Outcome<{ finished: boolean }>>] }>();

/** Between the two scores of `21-14`, typed in one go. */
const DASH = /(?<=[\d⅓⅔])\s*[-–:]\s*(?=[-−]?[\d⅓⅔])/;

const form = useForm();
const names = computed(() => sideNames(sheet));
const target = { matchId: sheet.matchId, game: game.number };

const { ending } = game;
const written = game.state === 'finished' ? game.totals : null;
const scores = ref(
  sheet.sides.map((_, side) => (written ? formatScore(written[side] ?? 0, sheet.measure) : '')),
);
const unit = ref<ScoreUnit>('points');
const stopped = ref(ending?.kind === 'clock' || (ending?.kind === 'score' && !!ending.stopped));
const gameOnly = ref(ending?.kind === 'winner' ? !ending.wholeMatch : game.number > 1);

function readingOf(text: string): string | undefined {
  if (sheet.measure === 'deals-won') return t('sheet.slip.deals-won');
  if (!isCountedInThirds(sheet.measure)) return undefined;
  return otherSpelling(parseThirds(text, unit.value), unit.value);
}

function onEnter(event: KeyboardEvent): void {
  const parts = scores.value[0]?.split(DASH) ?? [];
  if (parts.length === scores.value.length) scores.value = parts;
  else moveToNextField(event);
}

function save(): void {
  const typed = { scores: scores.value, unit: unit.value, stopped: stopped.value };
  emit('sending', form.send('sheets.setFinalScore', { ...target, ...typed }));
}

function saveAsStopped(): void {
  stopped.value = true;
  save();
}

function saveWinner(side: number): void {
  emit('sending', form.send('sheets.setWinner', { ...target, side, wholeMatch: !gameOnly.value }));
}
</script>

<template>
  <AppForm :form class="slip" @submit="save">
    <UnitSwitch v-if="isCountedInThirds(sheet.measure)" v-model="unit" />
    <ScoreField
      v-for="(name, side) in names"
      :key="side"
      :model-value="scores[side] ?? ''"
      :label="name"
      :name="`scores.${side}`"
      :reading="readingOf(scores[side] ?? '')"
      :autofocus="side === 0"
      @update:model-value="scores[side] = $event"
      @keydown.enter="onEnter"
    />

    <div class="row spread">
      <AppButton
        v-if="form.refusal?.code === 'sheet.target-not-reached'"
        :icon="Clock"
        @click="saveAsStopped"
      >
        {{ t('sheet.slip.save-stopped') }}
      </AppButton>
      <CheckField v-else v-model="stopped" :label="t('sheet.slip.stopped')" />
      <AppButton type="submit" variant="primary">{{ t('sheet.slip.save') }}</AppButton>
    </div>

    <details :open="ending?.kind === 'winner'">
      <summary>{{ t('sheet.slip.winner-only') }}</summary>
      <CheckField
        v-if="hasSeveralGames(sheet)"
        v-model="gameOnly"
        :label="t('sheet.slip.game-only')"
      />
      <div class="row">
        <AppButton v-for="(name, side) in names" :key="side" @click="saveWinner(side)">
          {{ t('sheet.status.won', { name }) }}
        </AppButton>
      </div>
    </details>
  </AppForm>
</template>

<style scoped>
.slip {
  gap: var(--space-3);
}

details {
  border-top: 1px solid var(--rule);
}
</style>
