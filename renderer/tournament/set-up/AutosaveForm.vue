<script setup lang="ts">
import AppForm from '@/ui/AppForm.vue';
import type { Autosave } from './autosave';

defineProps<{ autosave: Pick<Autosave<object>, 'form' | 'flush'> }>();
</script>

<template>
  <AppForm :form="autosave.form" @submit="autosave.flush()" @change="autosave.flush()">
    <slot />
  </AppForm>
</template>
