<!-- What the coach is saying, with how the sides stand. The slot holds its buttons. -->
<script setup lang="ts">
import type { LessonName, LessonStep } from '#engine/learn/lesson';
import { isInThirds } from '#engine/vocabulary';
import { say, t } from '@/app/words';
import { moveText } from '@/play/announcements';
import { useCompany } from '@/play/company';
import type { Slip } from './progress';

defineProps<{
  name: LessonName;
  step: LessonStep;
  slip?: Slip;
  /** From 0 to 1. */
  done: number;
}>();
const company = useCompany();

const ORDERS: Partial<Record<string, MessageKey>> = {
  play: 'learn.playThis',
  sign: 'truco.signed',
  declare: 'learn.declareThis',
};
</script>

<template>
  <section class="coach paper">
    <h1>{{ t(`learn.lessons.${name}`) }}</h1>
    <progress :value="done" :aria-label="t('learn.progress')" />
    <div
      class="words"
      aria-live="polite"
      role="region"
      tabindex="0"
      :aria-label="t('learn.coachSays')"
    >
      <p v-if="slip && step.advised" class="slip">
        {{ slip === 'unwise' ? say(step.advised.why) : t(`learn.coach.${name}.illegal`) }}
      </p>
      <p v-else-if="step.words">{{ say(step.words) }}</p>
      <p v-else class="muted">{{ t('learn.watch') }}</p>
      <p v-if="step.advised" class="advised">
        {{
          t(ORDERS[step.advised.move.kind] ?? 'learn.sayThis', {
            move: moveText(step.advised.move, company),
          })
        }}
      </p>
    </div>
    <div class="buttons"><slot /></div>
    <dl>
      <div v-for="(count, side) in step.taken" :key="side">
        <dt>{{ company.sideName(side) }}</dt>
        <dd>{{ t(isInThirds(company.measure) ? 'play.thirds' : 'play.points', { count }) }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.coach {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
  padding: var(--space-3) var(--space-4);
}

h1 {
  font-size: var(--text-lg);
}

progress {
  flex: none;
  width: 100%;
}

.words {
  flex: 1;
  min-height: 0;
  overflow: auto;
  font-size: var(--text-lg);
}

.slip,
.advised {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
}

.slip {
  background: var(--swords-wash);
}

.advised {
  position: sticky;
  bottom: 0;
  margin-top: var(--space-3);
  border-left: 4px solid var(--coins);
  background: var(--coins-wash);
  font-weight: 700;
}

.buttons {
  display: flex;
  gap: var(--space-2);
  min-height: 54px;
}

dl {
  padding-top: var(--space-2);
  border-top: 1px solid var(--rule);
}

dl > div {
  display: flex;
  justify-content: space-between;
}

dd {
  font-weight: 700;
}

@media (height < 530px) {
  .coach {
    padding: var(--space-2);
  }

  .coach,
  .words {
    font-size: var(--text-sm);
  }

  h1,
  dl,
  progress {
    display: none;
  }

  .buttons,
  .buttons > :slotted(.button) {
    min-height: var(--target);
    padding-inline: 0;
    font-size: inherit;
  }

  .buttons > :slotted(.button) {
    flex: 1;
  }
}
</style>
