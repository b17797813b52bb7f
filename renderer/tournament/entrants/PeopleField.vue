<!-- The people of one entry: a picker, and a button that takes each off again. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import type { Player } from '#club/tournaments/stored';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import AppButton from '@/ui/AppButton.vue';

defineProps<{ people: readonly Player[]; hint?: string }>();
const emit = defineEmits<{ add: [person: Player]; remove: [person: Player] }>();
</script>

<template>
  <PersonPicker
    name="people"
    :label="t('tournament.entry.people')"
    :hint
    :exclude="people.map(({ id }) => id)"
    several
    @pick="emit('add', $event)"
  />
  <div v-if="people.length > 0" class="row">
    <AppButton
      v-for="person in people"
      :key="person.id"
      :aria-label="t('tournament.entrants.remove', { name: person.name })"
      @click="emit('remove', person)"
    >
      {{ person.name }}<X aria-hidden="true" />
    </AppButton>
  </div>
</template>
