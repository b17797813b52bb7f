<!-- The card table with a fixed deal, and the coach where the sheet would be. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Lesson, LessonName } from '#engine/learn/lesson';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import { LESSONS } from '@/games/pages';
import { provideCompany } from '@/play/company';
import CardFelt from '@/play/felt/CardFelt.vue';
import DealCount from '@/play/felt/DealCount.vue';
import TableTop from '@/play/felt/TableTop.vue';
import PlayLayout from '@/play/PlayLayout.vue';
import RankButton from '@/play/RankButton.vue';
import FootNotice from '@/play/turn/FootNotice.vue';
import { ignoreSecondClick, useTurnKeys } from '@/play/turn/keys';
import PlayerTurn from '@/play/turn/PlayerTurn.vue';
import AppButton from '@/ui/AppButton.vue';
import CoachNote from './CoachNote.vue';
import { useProgress } from './progress';

const { name, lesson } = defineProps<{ name: LessonName; lesson: Lesson }>();

/** By seat, as the coach calls them. */
const PLAYERS = [null, 'Bruno', 'Anna', 'Carlo'];

const app = useAppStore();
const router = useRouter();
const { index, step, slip, next, back, tryMove } = useProgress(lesson.steps);
const isLast = computed(() => index.value === lesson.steps.length - 1);

provideCompany(() => ({
  rules: lesson.rules,
  measure: lesson.measure,
  sitters: step.value.scene.seats.map((_, seat) => ({
    personId: null,
    name: PLAYERS[seat] ?? t('play.you'),
    bot: null,
  })),
  teamNames: step.value.taken.map(() => null),
  isLesson: true,
}));

/** The game just taught, against beginners. With no club open it goes in the practice file. */
async function startRealGame(): Promise<void> {
  if (!app.club) await send('club.openPractice');
  if (!app.club) return;
  const begun = await send('play.sitDown', LESSONS[name].game);
  if (begun.ok) await router.push(`/play/match/${begun.value}`);
}

const onward = useTemplateRef('onward');
const focusOnward = (): void => onward.value?.$el.focus({ preventScroll: true });
useTurnKeys(() => [step.value, slip.value]);
onMounted(focusOnward);
watch(step, focusOnward, { flush: 'post' });
</script>

<template>
  <PlayLayout class="lesson">
    <CardFelt :aria-label="t('play.title')" @click.capture="ignoreSecondClick">
      <TableTop :scene="step.scene" :finished-trick="step.finishedTrick" />
      <template #panel>
        <DealCount v-if="step.isCounted" :scene="step.scene" :credit="step.taken" />
      </template>
      <template #foot>
        <FootNotice v-if="isLast" :text="t('learn.ready')">
          <AppButton variant="primary" large data-first-choice @click="startRealGame">
            {{ t('learn.realGame') }}
          </AppButton>
          <AppButton large :to="`/learn/${LESSONS[name].page}`">{{
            t('learn.readRules')
          }}</AppButton>
        </FootNotice>
        <PlayerTurn
          v-else
          :scene="step.scene"
          :suggested="step.advised?.text"
          @move="tryMove"
          @sign="tryMove"
        />
      </template>
    </CardFelt>

    <template #side>
      <CoachNote :name :step :slip :done="index / (lesson.steps.length - 1)">
        <AppButton :disabled="index === 0" @click="back">{{ t('learn.stepBack') }}</AppButton>
        <AppButton
          v-if="step.words && !step.advised && !isLast"
          ref="onward"
          class="onward"
          variant="primary"
          large
          @click="next"
        >
          {{ t('learn.onward') }}
        </AppButton>
      </CoachNote>
      <RankButton />
      <AppButton variant="quiet" :icon="X" to="/lessons">
        {{ t('learn.leave') }}
      </AppButton>
    </template>
  </PlayLayout>
</template>

<style scoped>
.onward {
  flex-grow: 1;
}

/* The coach's words are no use out of sight, so they stay beside the table at any text size. */
.layout.lesson {
  grid-template-columns: minmax(0, 1fr) min(21rem, 36vw);
}
</style>
