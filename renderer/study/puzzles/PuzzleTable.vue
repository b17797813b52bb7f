<!-- The card table stopped at one move, with what is known, or the answer, beside it. -->
<script setup lang="ts">
import { History, LayoutGrid } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import type { InputOf } from '#api/commands';
import type { PuzzleView } from '#club/study/puzzle';
import { kindOf } from '#engine/vocabulary';
import { t } from '@/app/words';
import { useAnalysis } from '@/play/advice/analysis';
import AnalysisProgress from '@/play/advice/AnalysisProgress.vue';
import { provideCompany } from '@/play/company';
import CardFelt from '@/play/felt/CardFelt.vue';
import TableTop from '@/play/felt/TableTop.vue';
import PlayLayout from '@/play/PlayLayout.vue';
import RankButton from '@/play/RankButton.vue';
import SideNotes from '@/play/SideNotes.vue';
import CallPicker from '@/play/turn/CallPicker.vue';
import HandOfCards from '@/play/turn/HandOfCards.vue';
import { ignoreSecondClick, useTurnKeys } from '@/play/turn/keys';
import PlayerTurn from '@/play/turn/PlayerTurn.vue';
import { aboutGame, describeRules } from '@/score/wording';
import AppButton from '@/ui/AppButton.vue';
import PuzzleAnswer from './PuzzleAnswer.vue';
import PuzzleClues from './PuzzleClues.vue';
import TricksDialog from './TricksDialog.vue';

const { source, puzzle } = defineProps<{
  source: InputOf<'study.puzzle'>;
  puzzle: PuzzleView;
  title: string;
  /** The routes of the next unsolved puzzle, and of the list. */
  next: string | undefined;
  back: string;
}>();

const company = provideCompany(() => ({
  rules: puzzle.rules,
  measure: puzzle.measure,
  sitters: puzzle.sitters,
  teamNames: puzzle.scene.totals.map(() => null),
  lastLooking: puzzle.seat,
}));

const answering = useAnalysis('study.answer');
const notes = useTemplateRef('notes');
const areTricksShown = ref(false);
const bestCard = computed(() => {
  const best = answering.result?.best.move;
  return best?.kind === 'play' ? best.card : undefined;
});

async function answer(move: string): Promise<void> {
  if (answering.isRunning) return;
  if (!(await answering.run({ puzzle: source, move }))) return;
  notes.value?.$el.firstElementChild.scrollIntoView({ block: 'nearest' });
}

useTurnKeys(
  () => answering.refusal,
  () => answering.result,
);
</script>

<template>
  <PlayLayout class="puzzle">
    <CardFelt :aria-label="t('play.title')" @click.capture="ignoreSecondClick">
      <TableTop :scene="puzzle.scene" />
      <CallPicker v-if="!answering.result" :scene="puzzle.scene" @call="answer" />
      <template #foot>
        <template v-if="answering.result">
          <div class="verdict row">
            <p role="status">
              {{ t(answering.result.isRight ? 'study.answer.right' : 'study.answer.wrong') }}
            </p>
            <AppButton variant="primary" data-first-choice :to="next ?? back">
              {{ t(next ? 'study.puzzles.next' : 'study.puzzles.all') }}
            </AppButton>
          </div>
          <HandOfCards :hand="puzzle.scene.hand" :playable="[]" :suggested="bestCard" />
        </template>
        <PlayerTurn v-else :scene="puzzle.scene" :refusal="answering.refusal" @move="answer" />
      </template>
    </CardFelt>

    <template #side>
      <SideNotes ref="notes" :title>
        <p v-if="!answering.result" class="rules muted">
          {{ describeRules(puzzle.rules, puzzle.onPaper) }}
        </p>
        <AnalysisProgress
          v-if="answering.isRunning"
          :analysis="answering"
          :label="t('advice.hint.thinking')"
        />
        <PuzzleAnswer v-if="answering.result" :solution="answering.result">
          <PuzzleClues :puzzle compact />
        </PuzzleAnswer>
        <template v-else>
          <p v-if="'key' in source" class="rules">{{ aboutGame(kindOf(puzzle.rules)) }}</p>
          <p>{{ t('study.puzzles.task') }}</p>
          <PuzzleClues :puzzle />
        </template>
      </SideNotes>
      <AppButton
        v-if="company.look.gathersTricks && puzzle.tricks.length > 0"
        :icon="History"
        @click="areTricksShown = true"
      >
        {{ t('study.clues.tricks') }}
      </AppButton>
      <RankButton />
      <AppButton variant="quiet" :icon="LayoutGrid" :to="back">
        {{ t('study.puzzles.all') }}
      </AppButton>
      <TricksDialog v-if="areTricksShown" :tricks="puzzle.tricks" @close="areTricksShown = false" />
    </template>
  </PlayLayout>
</template>

<style scoped>
.rules {
  font-size: var(--text-sm);
}

.verdict {
  justify-content: center;
  min-height: 48px;
  margin-bottom: 20px;
  font: 600 var(--text-xl) var(--font-heading);
}

.verdict > .button {
  font: 600 var(--text-md) var(--font-body);
}

/* The clues are no use out of sight, so they stay beside the table at any text size. */
.layout.puzzle {
  grid-template-columns: minmax(0, 1fr) min(23rem, 36vw);
}

/* Where the side is short it scrolls as a whole, so that its buttons leave the words room. */
@media (height < 530px) {
  .puzzle .notes {
    flex: none;
    font-size: var(--text-sm);
  }
}
</style>
