<!-- A person's entry in the register. In a club that keeps none, it is no more than two buttons. -->
<script setup lang="ts">
import { Coins, Pencil, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Person } from '#club/members/people';
import { DETAILS } from '#engine/register/vocabulary';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import DuesMark from '../DuesMark.vue';
import DetailsDialog from './DetailsDialog.vue';
import DuesDialog from './DuesDialog.vue';

const YEARS_SHOWN = 4;

const { person } = defineProps<{ person: Person }>();
const { data: entry } = liveQuery('members.details', () => ({ personId: person.id }));
const open = ref<'details' | 'dues'>();

const facts = computed(() => {
  const details = DETAILS.flatMap((detail) => {
    const text = entry.value?.[detail];
    const isDate = detail === 'bornOn' || detail === 'memberSince';
    return text
      ? { label: t(`members.register.${detail}`), text: isDate ? formats().date(text) : text }
      : [];
  });
  const years = entry.value?.dues.map(({ year }) => year) ?? [];
  const latest = [...(years.length > YEARS_SHOWN ? ['…'] : []), ...years.slice(-YEARS_SHOWN)];
  return years.length > 0
    ? [...details, { label: t('members.dues.title'), text: latest.join(', ') }]
    : details;
});
const isEmpty = computed(() => facts.value.length === 0 && !entry.value?.spellings.length);
</script>

<template>
  <section
    v-if="entry"
    class="row spread"
    :class="{ paper: !isEmpty }"
    :aria-label="t('members.register.title')"
  >
    <dl v-if="!isEmpty">
      <div v-for="{ label, text } in facts" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
      <div v-for="name in entry.spellings" :key="name">
        <dt class="muted">{{ t('members.register.spellings') }}</dt>
        <dd class="spelling">
          {{ name }}
          <AppButton
            variant="quiet"
            :icon="X"
            :label="t('members.register.forget', { name })"
            @click="send('members.forgetSpelling', { personId: person.id, name })"
          />
        </dd>
      </div>
    </dl>
    <div class="row">
      <AppButton :icon="Pencil" @click="open = 'details'">{{
        t('members.register.edit')
      }}</AppButton>
      <AppButton :icon="Coins" @click="open = 'dues'">{{ t('members.dues.edit') }}</AppButton>
      <DuesMark :people="[{ personId: person.id, name: person.name }]" />
    </div>
    <DetailsDialog v-if="open === 'details'" :person :entry @close="open = undefined" />
    <DuesDialog v-if="open === 'dues'" :person :dues="entry.dues" @close="open = undefined" />
  </section>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-6);
}

dd {
  overflow-wrap: anywhere;
}

.spelling .button {
  margin-block: calc(-1 * var(--space-2));
  vertical-align: middle;
}

@media print {
  section {
    display: none;
  }
}
</style>
