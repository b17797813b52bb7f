<!-- What one game of Tresette adds to the basics. -->
<script setup lang="ts">
import { computed } from 'vue';
import { SIGNALS, type Variant } from '#engine/games/tresette/vocabulary';
import type { RuleBook } from '#engine/learn/rule-book';
import { formatThirds } from '#engine/thirds';
import { SCORINGS } from '#engine/vocabulary';
import { t } from '@/app/words';
import CardGroup from '../CardGroup.vue';
import RuleSection from '../RuleSection.vue';

const { book, variant } = defineProps<{ book: RuleBook; variant: Variant }>();
const CUSTOMS = ['first-turn', 'cappotto-bonus', 'cappotto-wins', 'last-trick', 'claims'] as const;

const facts = computed(() => book.variants.find((each) => each.variant === variant));
</script>

<template>
  <div v-if="facts" class="stack">
    <RuleSection :topic="variant" :figures="{ hand: facts.handSize, stock: facts.stockSize }">
      <table class="ledger">
        <tbody>
          <tr>
            <th scope="row">{{ t('learn.shown.players') }}</th>
            <td class="number">{{ facts.seats }}</td>
          </tr>
          <tr>
            <th scope="row">{{ t('learn.shown.handSize') }}</th>
            <td class="number">{{ facts.handSize }}</td>
          </tr>
          <tr v-for="scoring in SCORINGS" :key="scoring">
            <th scope="row">
              {{ t('learn.shown.inDeal', { scoring: t(`rules.scorings.${scoring}`) }) }}
            </th>
            <td class="number">{{ t('play.thirds', { count: facts.thirds[scoring] }) }}</td>
          </tr>
        </tbody>
      </table>
      <RouterLink class="basics" to="/learn/tresette" replace>
        {{ t('learn.shown.seeBasics') }}
      </RouterLink>
    </RuleSection>

    <RuleSection v-if="facts.declarations" topic="declarations" wide>
      <template #cards>
        <CardGroup
          v-for="{ kind, cards, thirds } in book.declarations"
          :key="kind"
          :cards
          :caption="t(`learn.shown.declarations.${kind}`, { points: formatThirds(thirds) })"
        />
      </template>
    </RuleSection>

    <RuleSection v-if="variant === 'partnership'" topic="signals">
      <table class="ledger">
        <tbody>
          <tr v-for="signal in SIGNALS" :key="signal">
            <th scope="row">{{ t(`play.signals.${signal}`) }}</th>
            <td>{{ t(`learn.shown.signals.${signal}`) }}</td>
          </tr>
        </tbody>
      </table>
    </RuleSection>

    <RuleSection v-if="variant === 'partnership'" topic="customs">
      <ul class="stack tight">
        <li v-for="custom in CUSTOMS" :key="custom">{{ t(`house.clauses.${custom}`) }}</li>
      </ul>
    </RuleSection>

    <slot />
  </div>
</template>

<style scoped>
.basics {
  display: block;
  padding: var(--space-3);
}
</style>
