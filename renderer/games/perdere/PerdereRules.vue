<script setup lang="ts">
import type { RuleBook } from '#engine/learn/rule-book';
import { t } from '@/app/words';
import RuleSection from '../RuleSection.vue';

const { book } = defineProps<{ book: RuleBook }>();
const { tables, example, points, target } = book.perdere;
</script>

<template>
  <div class="stack">
    <RuleSection topic="perdere">
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">{{ t('rules.sides') }}</th>
            <th scope="col" class="number">{{ t('learn.shown.handSize') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ sides, seats, handSize } in tables" :key="sides">
            <th scope="row">
              {{ t(`rules.seatings.${seats > sides ? 'pairs' : 'players'}`, { sides }) }}
            </th>
            <td class="number">{{ handSize }}</td>
          </tr>
        </tbody>
      </table>
      <RouterLink class="basics" to="/learn/tresette" replace>{{
        t('learn.shown.seeBasics')
      }}</RouterLink>
    </RuleSection>

    <RuleSection topic="perdere-count" :figures="{ points, target }">
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">{{ t('play.count.taken') }}</th>
            <th scope="col" class="number">{{ t('play.count.credit') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(side, index) in example" :key="index">
            <th scope="row">
              {{
                t(index === example.length - 1 ? 'perdere.withLastTrick' : 'play.thirds', {
                  count: side.thirds,
                })
              }}
            </th>
            <td class="number">{{ side.points }}</td>
          </tr>
        </tbody>
      </table>
    </RuleSection>
  </div>
</template>

<style scoped>
.basics {
  display: block;
  margin-top: var(--space-3);
}
</style>
