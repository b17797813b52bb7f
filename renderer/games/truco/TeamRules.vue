<script setup lang="ts">
import { SIGNS } from '#engine/games/truco/vocabulary';
import type { RuleBook } from '#engine/learn/rule-book';
import { t } from '@/app/words';
import CardGroup from '../CardGroup.vue';
import RuleSection from '../RuleSection.vue';
import SignFace from './SignFace.vue';

defineProps<{ book: RuleBook }>();
</script>

<template>
  <div class="stack">
    <RuleSection topic="truco-teams" />
    <RuleSection topic="truco-stating" />
    <RuleSection topic="truco-signs" wide>
      <ul class="signs">
        <li v-for="sign in SIGNS" :key="sign">
          <SignFace :sign />
          <span>
            <strong>{{ t(`play.signs.${sign}`) }}</strong>
            {{ t(`truco.gestures.${sign}`) }}
          </span>
        </li>
      </ul>
    </RuleSection>
    <RuleSection topic="pica-pica" />
    <RuleSection topic="flor" wide>
      <template #cards>
        <CardGroup
          v-for="{ cards, count } in book.florHands"
          :key="count"
          :cards
          notation="truco"
          :caption="t('learn.shown.envido', { number: count })"
        />
      </template>
    </RuleSection>
    <RuleSection topic="flor-replies" />
    <RuleSection topic="truco-house" />
  </div>
</template>

<style scoped>
.signs {
  --face-width: 64px;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
  gap: var(--space-3);
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

strong {
  display: block;
}
</style>
